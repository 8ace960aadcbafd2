import { actorOptions, select, targetsOf, type Field } from "../../../../engine/form.ts";
import type { Doc, Sort } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { gapTo } from "../../../../engine/reach.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { say, secret, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { SCHOOLS } from "../casting/plan.ts";

interface Aimed {
  actor: string;
  targets: string[];
  target: string;
}

/** A list of those that could be meant, unless a token is targeted. */
export function pickField(world: World, input: Aimed, sort: Sort, label: Words): Field | undefined {
  if (input.targets.length) return undefined;
  const options = actorOptions(world, sort).filter(({ value }) => value !== input.actor);
  return select("target", label, input.target, [{ value: "", label: say("form.noTarget") }, ...options]);
}

export function aimedAt<S>(world: World, input: Aimed, sort: Sort<S>): Doc<S> {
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

/** A name that stays readable to the one who knew it, even after the spirit has been bound and its actor has gone. */
export function lastingName(world: World, spirit: Doc, knower: Pick<Doc, "uuid">): Words {
  const name = world.name(spirit);
  const { viewer } = world;
  return !viewer.isGM && viewer.owns(knower.uuid) && viewer.knows(spirit.uuid)
    ? secret([knower.uuid], name.name, name)
    : name;
}
