import { defineAction, order } from "../../../../engine/action.ts";
import { defineTimer } from "../../../../engine/clock.ts";
import type { Button } from "../../../../engine/card.ts";
import type { Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { Slot } from "../../../../engine/rulebook.ts";
import { defineRunning, start } from "../../../../engine/running.ts";
import { fill, flag, json, moment, ref, text, type Shape } from "../../../../engine/shape.ts";
import { defineEffectNote } from "../../../../engine/sheet.ts";
import { span, timeLeft } from "../../../../engine/time.ts";
import { parentOf } from "../../../../engine/uuid.ts";
import { say } from "../../../../engine/words.ts";
import { BEING, type Being } from "../kinds/beings.ts";
import { doDeed, requireConscious } from "./deeds.ts";

/** Something that takes hours or days. It waits for the world's clock, and nothing is rolled or paid until it ends. */
export const RITUAL = defineRunning("gloranthaRitual", {
  rite: text(),
  input: json<object>(),
  readyAt: moment(),
  ready: flag(),
});

export interface Rite<I = unknown> {
  id: string;
  input: Shape<I>;
  /** Must check everything again: the world has moved on, and a player can edit what their ritual remembers. */
  finish(play: Play, actor: Being, input: I, startedAt: number): Promise<void> | void;
}

export const RITES = new Slot<Rite>();

export const finishRitual = defineAction({
  id: "glorantha.finishRitual",
  input: { actor: ref(), ritual: ref() },
  async run(play, input) {
    const actor = play.need(BEING, input.actor);
    const ritual = play.find(RITUAL, input.ritual);
    if (!ritual || parentOf(ritual.uuid) !== actor.uuid) return refuse("ritual.over");
    const { rite: id, readyAt, startedAt } = ritual.system;
    const rite = play.book.byId(RITES, id) ?? refuse("refusal.unknownAction", { id });
    const left = (readyAt ?? 0) - play.now;
    play.begin({
      of: actor.uuid,
      title: ritual.name,
      subtitle: play.name(actor),
      img: ritual.img,
      veiled: { title: say("cast.reaches") },
    });
    play.require(left <= 0, "ritual.notYet", { left: span(left) });
    play.remove(ritual);
    await rite.finish(play, actor, fill(rite.input, ritual.system.input), startedAt ?? play.now);
  },
});

const finishButton = (ritual: Doc): Button => {
  const actor = parentOf(ritual.uuid);
  return { label: say("ritual.finish"), order: order(finishRitual, { actor, ritual: ritual.uuid }), for: actor };
};

export function requireFreeForRitual(play: Play, actor: Being): void {
  const name = play.name(actor);
  requireConscious(play, actor);
  play.require(!play.source.turnOf(actor.uuid), "ritual.inCombat", { name });
  const other = play.within(RITUAL, actor).find(({ system }) => (system.readyAt ?? 0) > play.now);
  play.require(!other, "ritual.busy", { name, ritual: other?.name ?? "" });
}

export async function beginRitual<I extends object>(
  play: Play,
  actor: Being,
  rite: Rite<I>,
  { name, img, seconds, input }: { name: string; img: string; seconds: number; input: I },
): Promise<void> {
  requireFreeForRitual(play, actor);
  await doDeed(play, { actor, kind: "ritual" });
  const system = { caster: actor.uuid, rite: rite.id, input, readyAt: play.now + seconds };
  start(play, RITUAL, actor, { name, img, seconds: null, system });
  const time = span(seconds);
  const passing = { label: say("clock.pass", { time }), order: { action: "pass", input: { seconds } }, for: "" };
  play.line({ text: say("ritual.begins", { name: play.name(actor), time }), buttons: [passing] });
}

const ripening = defineTimer({
  sort: RITUAL,
  due: (_, { system }) => (system.ready ? null : system.readyAt),
  run(play, ritual) {
    const actor = parentOf(ritual.uuid);
    play.set(ritual, "system.ready", true);
    play.line({
      text: say("ritual.ready", { name: play.name(actor), ritual: ritual.name }),
      audience: [actor],
      buttons: [finishButton(ritual)],
    });
    play.halted ||= play.source.isPlayers(actor);
  },
});

const note = defineEffectNote({
  sort: RITUAL,
  time: (world, { system: { readyAt } }) =>
    (readyAt ?? 0) > world.now ? timeLeft(world.now, readyAt ?? 0, world.source.roundSeconds) : say("ritual.waiting"),
  buttons: (world, ritual) =>
    world.viewer.isGM || (ritual.system.readyAt ?? 0) <= world.now ? [finishButton(ritual)] : [],
});

export const RITUALS = [RITUAL, finishRitual, ripening, note];
