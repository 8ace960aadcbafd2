import { clamp } from "es-toolkit";
import { defineAction } from "../../../../engine/action.ts";
import type { Line } from "../../../../engine/card.ts";
import { explain, totalOf } from "../../../../engine/figures.ts";
import type { Figure } from "../../../../engine/form.ts";
import { gmModifier } from "../../../../engine/gm-modifier.ts";
import type { Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { ref, text } from "../../../../engine/shape.ts";
import { bearerOf } from "../../../../engine/uuid.ts";
import { percent, say, secret, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { MORTAL, type Soul } from "../kinds/beings.ts";
import { SKILL } from "../kinds/things.ts";

const FACES = 20;
const EVEN = 10;

/** It is added to the number needed. */
export const GM_MODIFIER = gmModifier(FACES);

export const modifierOf = (world: World, { modifier }: { modifier: number }): number =>
  totalOf(GM_MODIFIER.of(world, modifier));

export interface Test {
  won: boolean;
  shown: Pick<Line, "die" | "detail">;
}

export const skillChance = (skill: number): string => percent(clamp(skill, 0, FACES) / FACES);

export async function rollSkill(play: Play, actor: Doc, skill: number): Promise<Test> {
  const { total } = await play.roll("skill", "1d20", actor);
  return { won: total <= skill, shown: { die: total, detail: say("levar.roll.needs", { needs: skill }) } };
}

/** The highest die that overcomes Personal Mana. A 1 always does, and a 20 never. */
const needed = (own: number, theirs: number, modifier: number): number =>
  clamp(EVEN + own - theirs + modifier, 1, FACES - 1);

/** The odds, for a user who may know the target's Personal Mana. */
export function overcomeOdds(
  world: World,
  attacker: Soul,
  target: Soul,
  modifier: number,
  label: Words,
): Figure | false {
  const value = percent(needed(attacker.system.pm.value, target.system.pm.value, modifier) / FACES);
  return world.viewer.observes(target.uuid) && { value, label, strong: true };
}

/** `own` is the attacker's Personal Mana before anything was paid. */
export async function overcome(play: Play, attacker: Soul, own: number, target: Soul, modifier: number): Promise<Test> {
  const theirs = target.system.pm.value;
  const needs = needed(own, theirs, modifier);
  const { total } = await play.roll("personalMana", "1d20", play.get(bearerOf(attacker.uuid)));
  // Either side could work the other's Personal Mana out from the number needed.
  const figures = secret(
    [bearerOf(attacker.uuid)],
    explain(say("levar.roll.contest", { needs, own, theirs }), GM_MODIFIER.of(play, modifier)),
  );
  return { won: total <= needs, shown: { die: total, detail: secret([target.uuid], figures) } };
}

export const skillRoll = defineAction({
  id: "levar.roll",
  input: { actor: ref(), skill: text(), ...GM_MODIFIER.input },
  form(world, input) {
    if (!world.viewer.isGM) return undefined;
    const { name, img, system } = world.owned(SKILL, world.need(MORTAL, input.actor), input.skill);
    const odds = skillChance(system.skillLevel + modifierOf(world, input));
    return {
      title: name,
      subtitle: world.name(input.actor),
      img,
      fields: [GM_MODIFIER.field(world, input.modifier)],
      figures: [{ value: odds, label: say("levar.roll.odds"), strong: true }],
      choices: [{ label: say("levar.roll.go") }],
    };
  },
  async run(play, input) {
    const actor = play.need(MORTAL, input.actor);
    const { name, img, system } = play.owned(SKILL, actor, input.skill);
    play.begin({ of: actor.uuid, title: name, subtitle: play.name(actor), img });
    const { won, shown } = await rollSkill(play, actor, system.skillLevel + modifierOf(play, input));
    play.line({ ...shown, text: say(won ? "levar.roll.success" : "levar.roll.failure") });
  },
});
