import { clamp } from "es-toolkit";
import type { Line } from "../../../../engine/card.ts";
import { explain, totalOf } from "../../../../engine/figures.ts";
import type { Figure } from "../../../../engine/form.ts";
import { gmModifier } from "../../../../engine/gm-modifier.ts";
import type { Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { bearerOf } from "../../../../engine/uuid.ts";
import { percent, say, secret, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import type { Soul } from "../kinds/beings.ts";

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
