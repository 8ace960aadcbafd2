import type { Aimed } from "../../../../engine/action.ts";
import { targetsOf } from "../../../../engine/form.ts";
import type { Doc, Sort } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { gapTo } from "../../../../engine/reach.ts";
import { refuse } from "../../../../engine/refusal.ts";
import type { World } from "../../../../engine/world.ts";
import { SCHOOLS } from "../casting/plan.ts";

export function aimedAt<S>(world: World, input: Aimed & { actor: string }, sort: Sort<S>): Doc<S> {
  const [uuid, ...more] = targetsOf(input);
  if (!uuid || more.length || uuid === input.actor) return refuse("spirit.needsOne");
  return world.need(sort, uuid);
}

/** Dealings with a spirit reach as far as spirit magic does. */
export function requireNear(play: Play, from: Doc, to: Doc): void {
  const gap = gapTo(play, from, to);
  const range = SCHOOLS.spirit.metres;
  if (!gap) return;
  play.require(gap.metres <= range, "spirit.tooFar", { metres: Math.round(gap.metres), range });
  play.require(!gap.blocked, "cast.outOfSight");
}
