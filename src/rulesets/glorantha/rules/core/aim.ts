import type { Aimed } from "../../../../engine/action.ts";
import { actorOptions, select, targetsOf, type Field } from "../../../../engine/form.ts";
import type { Doc, Sort } from "../../../../engine/kind.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { documentNameOf } from "../../../../engine/uuid.ts";
import { say, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";

/** The one actor that an action is aimed at. */
export function soleTarget(world: World, input: Aimed): Doc {
  const [uuid, ...more] = targetsOf(input);
  if (!uuid) refuse("skills.needsTarget");
  if (more.length) refuse("skills.oneTarget");
  return (documentNameOf(uuid) === "Actor" ? world.get(uuid) : undefined) ?? refuse("cast.targetGone");
}

export function otherTarget(world: World, input: Aimed & { actor: string }): Doc {
  const target = soleTarget(world, input);
  return target.uuid === input.actor ? refuse("skills.notSelf") : target;
}

/** A list of those that could be meant, unless a token is targeted. */
export function pickField(world: World, input: Aimed & { actor: string }, sort: Sort, label: Words): Field | undefined {
  if (input.targets.length) return undefined;
  const options = actorOptions(world, sort).filter(({ value }) => value !== input.actor);
  return select("target", label, input.target, [{ value: "", label: say("form.noTarget") }, ...options]);
}
