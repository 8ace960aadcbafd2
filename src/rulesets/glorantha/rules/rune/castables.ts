import { sortBy } from "es-toolkit";
import { is, type DocOf } from "../../../../engine/kind.ts";
import { defineUpkeep } from "../../../../engine/upkeep.ts";
import { say, series, type Text } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import type { Rune } from "../../../../lore/runes.ts";
import { CASTABLES, type Castable, type Way } from "../casting/castable.ts";
import { runeRoll } from "../core/abilities.ts";
import { poolOf } from "../core/magic-points.ts";
import { MORTAL, type Being, type Mortal } from "../kinds/beings.ts";
import { CULT, type Cult } from "../kinds/cult.ts";
import { RUNE_SPELL, type Spell } from "../kinds/spells.ts";

export type RuneSpell = DocOf<typeof RUNE_SPELL>;

export function cultOf(world: World, mortal: Mortal, identifier: string): Cult | undefined {
  return world.within(CULT, mortal).find(({ system }) => system.identifier === identifier);
}

/** The Runes that a spell and its deity share. A spell that lists none takes any of the deity's. */
export function sharedRunes({ runes }: RuneSpell["system"], cult: Cult): Rune[] {
  return cult.system.runes.filter((rune) => !runes.length || runes.includes(rune));
}

/** The Runes through which a spell is being cast. Spirit magic has none. */
export function runesOf(spell: Spell & { runes?: Rune[] }): Rune[] {
  return spell.runes ?? [];
}

/** The levels that its owner has it at, spent or not. */
export const levelOf = ({ level, baseLevel }: Spell): number => Math.max(level, baseLevel);

/** A way for each of these Runes that the caster has an affinity for, the best first. */
export function runeWays(world: World, mortal: Mortal, runes: readonly Rune[]): Way[] {
  const pool = poolOf(world, mortal);
  const ways = runes.map((rune) => {
    const ability = runeRoll(world, mortal, rune);
    return { id: rune, label: series([ability.label, `${ability.base}%`]), ability, pool };
  });
  return sortBy(
    ways.filter(({ ability }) => ability.base > 0),
    [({ ability }) => -ability.base],
  );
}

export function noAffinity(world: World, mortal: Mortal, runes: readonly Rune[]): Text {
  const names = series(
    runes.map((rune) => say(`choices.rune.${rune}`)),
    ", ",
  );
  return runes.length ? say("rune.noAffinity", { name: world.name(mortal), runes: names }) : say("rune.noSharedRune");
}

function castableOf(world: World, mortal: Mortal, item: RuneSpell): Castable {
  const { name, img, system: spell } = item;
  const cult = cultOf(world, mortal, spell.cult);
  const runes = cult ? sharedRunes(spell, cult) : [];
  const asGiven = { ...spell, runes };
  const ways = runeWays(world, mortal, runes);
  const most = Math.max(0, levelOf(spell) - (spell.reusable ? spell.spent : 0));
  const drained = most < spell.baseLevel ? say("rune.drained", { needed: spell.baseLevel, has: most }) : undefined;
  return {
    key: item.uuid,
    item,
    name,
    img,
    school: "rune",
    spell: asGiven,
    most,
    usualLevel: spell.reusable ? spell.baseLevel : undefined,
    variable: true,
    extensible: spell.extensible,
    cult: spell.cult,
    ways,
    barred: !cult ? say("rune.cultLeft", { spell: name }) : ways.length ? drained : noAffinity(world, mortal, runes),
    use(play, levels) {
      if (spell.reusable)
        return say("rune.levelsSpent", { count: play.add(item, "system.spent", Math.min(levels, most)) });
      play.remove(item);
      return say("rune.usedUp");
    },
  };
}

/** An undo out of order, or a level typed lower, can leave more spent than there is, or less than none. */
export const SPENT_LEVELS = defineUpkeep({
  sort: RUNE_SPELL,
  run(play, spell) {
    play.confine(spell, "system.spent", { min: 0, max: levelOf(spell.system) });
  },
});

export const RUNE_CASTABLES = CASTABLES.define({
  of: (world: World, being: Being): Castable[] =>
    is(MORTAL, being) ? world.within(RUNE_SPELL, being).map((item) => castableOf(world, being, item)) : [],
});
