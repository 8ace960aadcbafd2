import { figure } from "../../../../engine/figures.ts";
import { identifierOf } from "../../../../engine/identifier.ts";
import { is, type Doc } from "../../../../engine/kind.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { say, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { RUNES, type Rune } from "../../../../lore/runes.ts";
import { MORTAL, type Being, type Mortal } from "../kinds/beings.ts";
import { CHARACTERISTICS, type Characteristic } from "../kinds/characteristics.ts";
import { SKILL, type Skill } from "../kinds/skills.ts";

/** Anything rolled on D100. */
export interface Ability {
  /** `pow`, `rune.air` or `skill.stealth`. Blessings and curses name an ability by this. */
  id: string;
  label: Words;
  base: number;
  /** The keys under `system.bonus` whose effects modify it. */
  bonuses: string[];
}

export function score(world: World, being: Doc, characteristic: Characteristic): number {
  return figure(world, being, `system.characteristics.${characteristic}`);
}

/** A characteristic roll on a bare score, such as a bound spirit's POW or a wind's STR. */
export function scoreRoll(characteristic: Characteristic, value: number): Ability {
  const physical = characteristic === "str" || characteristic === "dex" ? ["physical"] : [];
  const label = say(`choices.characteristic.${characteristic}`);
  return { id: characteristic, label, base: value * 5, bonuses: [`roll.${characteristic}`, ...physical] };
}

export function characteristicRoll(world: World, being: Doc, characteristic: Characteristic): Ability {
  return scoreRoll(characteristic, score(world, being, characteristic));
}

export function runeRoll(world: World, mortal: Mortal, rune: Rune): Ability {
  const base = figure(world, mortal, `system.runes.${rune}`);
  return { id: `rune.${rune}`, label: say(`choices.rune.${rune}`), base, bonuses: [] };
}

/** Bases count as saved: a spell that raises a characteristic says for itself what it does to skills. */
export function skillRoll(being: Doc<{ characteristics: Record<Characteristic, number> }>, skill: Skill): Ability {
  const { identifier, category, firstBase, secondBase, training } = skill.system;
  const bases = [firstBase, secondBase].filter((base) => base !== "none");
  return {
    id: `skill.${identifier}`,
    label: skill.name,
    base: bases.reduce((sum, base) => sum + being.system.characteristics[base], training),
    bonuses: [
      // A spell is tied to a skill by the name that someone typed, which a home-made skill's identifier need not match.
      ...new Set([`skill.${identifier}`, `skill.${identifierOf(skill.name)}`]),
      ...new Set(bases.map((base) => `based.${base}`)),
      ...(category === "physical" || category === "combat" ? ["physical"] : []),
    ],
  };
}

/** The ability as used for one purpose, which has bonuses of its own: `resist`, `melee`. */
export function usedFor(ability: Ability, ...bonuses: string[]): Ability {
  return { ...ability, bonuses: [...ability.bonuses, ...bonuses] };
}

/** The being's skill, or untrained the compendium's. `worship-orlanth` falls back on `worship`. */
export function skillNamed(world: World, being: Being, identifier: string): Ability {
  const own = world.within(SKILL, being).find(({ system }) => system.identifier === identifier);
  const skill =
    own ?? world.catalogue(SKILL).find(({ system }) => `${identifier}-`.startsWith(`${system.identifier}-`));
  if (!skill) refuse("roll.unknownAbility", { name: world.name(being), ability: identifier });
  return skillRoll(being, { ...skill, system: { ...skill.system, identifier } });
}

/** Everything on the being's sheet that can be rolled. */
export function abilitiesOf(world: World, being: Being): Ability[] {
  const scores = CHARACTERISTICS.map((each) => characteristicRoll(world, being, each));
  const runes = is(MORTAL, being) ? RUNES.map((rune) => runeRoll(world, being, rune)) : [];
  return [
    ...world.within(SKILL, being).map((skill) => skillRoll(being, skill)),
    ...[...scores, ...runes].filter(({ base }) => base > 0),
  ];
}

export function abilityNamed(world: World, being: Being, id: string): Ability {
  if (id.startsWith("skill.")) return skillNamed(world, being, id.slice("skill.".length));
  const found = abilitiesOf(world, being).find((ability) => ability.id === id);
  return found ?? refuse("roll.unknownAbility", { name: world.name(being), ability: id });
}
