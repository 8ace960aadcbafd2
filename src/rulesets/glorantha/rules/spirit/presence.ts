import { mapValues, pick, pickBy, range, sortBy } from "es-toolkit";
import type { Doc } from "../../../../engine/kind.ts";
import { valueAt } from "../../../../engine/paths.ts";
import type { Play } from "../../../../engine/play.ts";
import { end, isRunning } from "../../../../engine/running.ts";
import type { Point, Stage } from "../../../../engine/source.ts";
import { idOf, isPacked, parentOf } from "../../../../engine/uuid.ts";
import type { Being } from "../kinds/beings.ts";

/** How a spirit or an animal comes into the world as an actor with a token, and how it leaves. */

export const LIMITED = 1;
export const OWNER = 3;
const [NEUTRAL, FRIENDLY] = [0, 1];
const [SHOWN_ON_HOVER, SHOWN_TO_OWNER] = [30, 40];
const FURTHEST_SPACE = 4;

/** An entry that tokens are stamped from, as opposed to one particular being. */
export const isPattern = (actor: Doc): boolean =>
  isPacked(actor.uuid) || (!parentOf(actor.uuid) && valueAt(actor, "prototypeToken.actorLink") === false);

/** This level of ownership for each user who owns the actor. */
export function forOwnersOf(actor: Doc, level: number): Record<string, number> {
  const owners = pickBy((actor.ownership ?? {}) as Record<string, number>, (held) => held === OWNER);
  return mapValues(owners as Record<string, number>, () => level);
}

/** The fields of a newcomer's actor. Those who called it know its name, and control it if it `serves`. */
export function arrival(look: Pick<Doc, "name" | "img">, caller: Doc, serves = false): Record<string, unknown> {
  const prototypeToken = {
    name: look.name,
    texture: { src: look.img },
    displayName: SHOWN_ON_HOVER,
    displayBars: SHOWN_TO_OWNER,
    ...(valueAt(look, "prototypeToken") as object | undefined),
    actorLink: true,
    disposition: serves ? (valueAt(caller, "prototypeToken.disposition") ?? FRIENDLY) : NEUTRAL,
  };
  // What the GM calls the pattern in the sidebar may be a secret.
  return { name: prototypeToken.name, prototypeToken, ownership: forOwnersOf(caller, serves ? OWNER : LIMITED) };
}

/** The corner of the nearest space that is on the scene, empty and not behind a wall. */
function freeSpace(play: Play, { scene, pixelsPerSpace: size }: Stage, near: Point): Point {
  const own = { x: Math.floor(near.x / size) * size, y: Math.floor(near.y / size) * size };
  const steps = range(-FURTHEST_SPACE, FURTHEST_SPACE + 1);
  const offsets = sortBy(
    steps.flatMap((down) => steps.map((back) => ({ across: -back, down }))),
    [({ across, down }) => Math.hypot(across, down), ({ down }) => Math.abs(down)],
  );
  const extent = (side: string): number =>
    Number(valueAt(play.get(scene), side) ?? Infinity) * (1 + 2 * Number(valueAt(play.get(scene), "padding") ?? 0));
  const tokens = play.children(scene, "Token") as readonly (Doc & Point & { width: number; height: number })[];
  const isFree = (corner: Point): boolean => {
    const [x, y] = [corner.x + size / 2, corner.y + size / 2];
    const taken = tokens.some(
      (token) => x > token.x && x < token.x + token.width * size && y > token.y && y < token.y + token.height * size,
    );
    const inside = x > 0 && y > 0 && x < extent("width") && y < extent("height");
    return inside && !taken && !play.source.gap(near, { x, y })?.blocked;
  };
  return offsets.map(({ across, down }) => ({ x: own.x + across * size, y: own.y + down * size })).find(isFree) ?? own;
}

const TOKEN_LOOK = ["name", "texture", "width", "height", "displayName", "displayBars", "disposition", "bar1", "bar2"];

/** Gives a newcomer a token beside the one who called it, or at a point. Without a map it has none. */
export function placeToken(play: Play, newcomer: Doc, caller: Doc, point?: Point | null): void {
  const { stage } = play.source;
  const spot = play.source.spotOf(caller.uuid);
  const near = point ?? spot;
  if (!stage || !near) return;
  const floor = play.get(spot?.token ?? "");
  play.place("Token", stage.scene, {
    width: 1,
    height: 1,
    bar1: { attribute: "mp" },
    bar2: { attribute: null },
    ...pick(newcomer.prototypeToken as Record<string, unknown>, TOKEN_LOOK),
    ...(floor && pick(floor, ["level", "elevation"])),
    ...freeSpace(play, stage, { x: near.x, y: near.y }),
    actorId: idOf(newcomer.uuid),
    actorLink: true,
  });
}

/** Takes a being out of the world, with its tokens and the magic on it. A pattern stays, as good as new. */
export async function vanish(play: Play, being: Being): Promise<void> {
  for (const effect of play.children(being.uuid, "ActiveEffect").filter(isRunning))
    await end(play, effect, "lapsed", { quiet: true });
  const ownToken = play.get(parentOf(being.uuid));
  if (ownToken) play.remove(ownToken);
  else if (isPattern(being))
    play.add(being, "system.mp.value", being.system.characteristics.pow - being.system.mp.value);
  else {
    const tokens = play.children("", "Scene").flatMap(({ uuid }) => play.children(uuid, "Token"));
    for (const token of tokens) if (token.actorId === idOf(being.uuid)) play.remove(token);
    play.remove(being);
  }
}
