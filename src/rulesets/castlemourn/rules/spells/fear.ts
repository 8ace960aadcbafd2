import { maxBy } from "es-toolkit";
import { defineAction } from "../../../../engine/action.ts";
import { amountOf } from "../../../../engine/formula.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { ref } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { definePart, scopeOf } from "../casting/spellcast.ts";
import { isThisRound } from "../core/calendar.ts";
import { modified, rollTest, succeeded, type Rating } from "../core/d20.ts";
import { requireAwake } from "../core/health.ts";
import { directedAt, ratingOf } from "../core/ratings.ts";
import { CHARACTER, type Character } from "../kinds/character.ts";
import { MAGIC, type Magic } from "../kinds/effects.ts";

function fearsOf(world: World, actor: Character, feared: string): Magic[] {
  return world
    .within(MAGIC, actor)
    .filter(({ system }) => system.caster === feared && system.fear && system.fear.nerve !== "braved");
}

/** The Valorous roll that stands between the actor and someone, if one does. */
export function nerveNeeded(world: World, actor: Character, feared: string): Rating | undefined {
  const worst = maxBy(fearsOf(world, actor, feared), ({ system }) => system.fear?.penalty ?? 0);
  if (!worst?.system.fear) return undefined;
  const penalty = { label: worst.name, value: -worst.system.fear.penalty };
  return modified(ratingOf(world, actor, "valorous"), ...directedAt(world, actor, "valorous", feared), penalty);
}

/** Whether the actor can bring themselves to attack or approach someone. */
export async function dares(play: Play, actor: Character, feared: string): Promise<boolean> {
  const rating = nerveNeeded(play, actor, feared);
  if (!rating) return true;
  const fears = fearsOf(play, actor, feared);
  const names = { name: play.name(actor), caster: play.name(feared) };
  play.require(
    fears.every(({ system }) => system.fear?.nerve !== "fled"),
    "castlemourn.fear.fleeing",
    names,
  );
  play.require(
    !fears.some(({ system }) => isThisRound(play, system.fear?.failedAt ?? null)),
    "castlemourn.fear.nextRound",
    names,
  );
  const test = await rollTest(play, actor, "valorous", rating);
  const nerve = succeeded(test) ? "braved" : test.outcome === "fumble" ? "fled" : "untried";
  for (const magic of fears) {
    play.set(magic, "system.fear.nerve", nerve);
    if (nerve === "untried") play.set(magic, "system.fear.failedAt", play.now);
  }
  play.line({ text: say(`castlemourn.fear.result.${nerve}`, names), audience: [actor.uuid, feared] });
  return nerve === "braved";
}

export const approach = defineAction({
  id: "castlemourn.approach",
  input: { actor: ref(), feared: ref() },
  async run(play, input) {
    const actor = play.need(CHARACTER, input.actor);
    if (!nerveNeeded(play, actor, input.feared)) refuse("castlemourn.fear.unafraid", { name: play.name(actor) });
    const head = {
      title: say("castlemourn.fear.approach"),
      subtitle: play.name(actor),
      img: "systems/spirit-and-rune/icons/harm/terror.svg",
    };
    play.begin({ ...head, of: actor.uuid, veiled: head });
    requireAwake(play, actor);
    await dares(play, actor, input.feared);
  },
});

export const FEAR = [
  approach,
  definePart("fear", {
    land: (_play, cast, _target, { amount }) => ({
      fear: { penalty: Math.round(Math.abs(amountOf(amount, scopeOf(cast)))) },
    }),
  }),
];
