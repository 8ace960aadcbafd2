import { sortBy } from "es-toolkit";
import { say, series, type Text } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import type { Rune } from "../../../../lore/runes.ts";
import type { Way } from "../casting/castable.ts";
import { runeRoll } from "../core/abilities.ts";
import { poolOf } from "../core/magic-points.ts";
import type { Mortal } from "../kinds/beings.ts";
import type { Cult } from "../kinds/cult.ts";
import type { RuneSpell, Spell } from "../kinds/spells.ts";

/** The Runes that a spell and its deity share. A spell that lists none takes any of the deity's. */
export function sharedRunes({ runes }: RuneSpell["system"], cult: Cult): Rune[] {
  return cult.system.runes.filter((rune) => !runes.length || runes.includes(rune));
}

/** The Runes through which a spell is being cast. Spirit magic has none. */
export function runesOf(spell: Spell & { runes?: Rune[] }): Rune[] {
  return spell.runes ?? [];
}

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
