import type { Doc } from "./kind.ts";
import type { Play } from "./play.ts";
import type { Gap, Point } from "./source.ts";
import { say, type Text } from "./words.ts";
import type { World } from "./world.ts";

/** From an actor to another, or to a point. Undefined where it cannot be known, and then the deed goes ahead. */
export function gapTo({ source }: World, from: Pick<Doc, "uuid">, to: Pick<Doc, "uuid"> | Point): Gap | undefined {
  const start = source.spotOf(from.uuid);
  const end = "uuid" in to ? source.spotOf(to.uuid) : to;
  return start && end && source.gap(start, end);
}

/** Where a wall is the cause, the refusal says so instead of `tooFar`. */
export function requireTouch(play: Play, gap: Gap | undefined, tooFar: Text): void {
  if (gap && !gap.touching) play.forbid(gap.blocked || gap.impassable ? say("refusal.walledOff") : tooFar);
}
