import { effectsOn } from "./figures.ts";
import type { Doc } from "./kind.ts";
import { valueAt } from "./paths.ts";
import type { Play } from "./play.ts";
import { Slot, type Rule } from "./rulebook.ts";
import { say } from "./words.ts";
import type { World } from "./world.ts";

/** A condition that tokens show and the GM can toggle. It is named at `SR.status.<id>`. */
export interface Status {
  id: string;
  img: string;
}

export const STATUSES = new Slot<Status>();

export function defineStatus(status: Status): Status & Rule {
  return STATUSES.define(status);
}

export const UNCONSCIOUS = defineStatus({ id: "unconscious", img: "icons/svg/unconscious.svg" });
export const DEAD = defineStatus({ id: "dead", img: "icons/svg/skull.svg" });

const ALWAYS_SHOWN = 2;

export function hasStatus(world: World, actor: Doc, { id }: Pick<Status, "id">): boolean {
  return effectsOn(world, actor).some((effect) => (effect.statuses as string[] | undefined)?.includes(id));
}

/** Puts the rules' own marker on or takes it off, and says whether that changed. One that the GM set stays. */
export function mark(play: Play, actor: Doc, status: Status, on: boolean): boolean {
  const marker = play
    .children(actor.uuid, "ActiveEffect")
    .find((effect) => valueAt(effect, "flags.spirit-and-rune.marker") === status.id);
  if (on ? marker !== undefined || hasStatus(play, actor, status) : !marker) return false;
  if (marker) play.remove(marker);
  else {
    play.place("ActiveEffect", actor.uuid, {
      name: play.text(say(`status.${status.id}`)),
      img: status.img,
      type: "base",
      system: { changes: [] },
      statuses: [status.id],
      showIcon: ALWAYS_SHOWN,
      flags: { "spirit-and-rune": { marker: status.id } },
    });
  }
  return true;
}

/** Takes a status off, whether the rules put it on or the GM did from the token's menu. */
export function clearStatus(play: Play, actor: Doc, { id }: Status): void {
  for (const effect of play.children(actor.uuid, "ActiveEffect"))
    if (String(effect.statuses) === id) play.remove(effect);
}
