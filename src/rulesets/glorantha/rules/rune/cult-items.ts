import { sortBy, sumBy } from "es-toolkit";
import { defineKeeping } from "../../../../engine/drops.ts";
import { is } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { say, series, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { CASTABLES, spellName, type Castable } from "../casting/castable.ts";
import { MORTAL, type Being, type Mortal } from "../kinds/beings.ts";
import { CULT_ITEM, type CultItem, type Stored } from "../kinds/cult-item.ts";
import { levelOf, noAffinity, runeWays } from "./castables.ts";
import { RUNES } from "../../../../lore/runes.ts";

/** What cult items hold, and casting from them. */

export type Held = Stored & { id: string };

/** The oldest first. */
export function heldIn(item: CultItem): Held[] {
  return sortBy(
    Object.entries(item.system.storedSpells).map(([id, stored]) => ({ ...stored, id })),
    ["turn"],
  );
}

export const levelsOf = (held: readonly Held[]): number => sumBy(held, ({ spell }) => levelOf(spell.system));

export function namesOf(held: readonly Pick<Held, "spell">[]): Words {
  return series(
    held.map(({ spell: { name, system } }) => spellName(name, system, levelOf(system))),
    ", ",
  );
}

/** What must go to make room: the weakest spells, and of equals the oldest. */
export function pushedOutBy(item: CultItem, levels: number): Held[] {
  const kept = sortBy(heldIn(item), [({ spell }) => levelOf(spell.system)]);
  const gone: Held[] = [];
  while (kept.length && levelsOf(kept) + levels > item.system.mostLevels) gone.push(...kept.splice(0, 1));
  return gone;
}

export function takeOut(play: Play, item: CultItem, held: readonly Held[]): void {
  for (const { id } of held) play.set(item, `system.storedSpells.${id}`, undefined);
}

/** Stores a spell, pushing out what leaves it no room. */
export function putIn(play: Play, item: CultItem, spell: Stored["spell"]): void {
  const gone = pushedOutBy(item, levelOf(spell.system));
  const turn = (heldIn(item).at(-1)?.turn ?? 0) + 1;
  takeOut(play, item, gone);
  play.set(item, `system.storedSpells.${play.source.newId()}`, { spell, turn });
  play.line({
    text: say("cultItem.nowHolds", { item: item.name, spell: namesOf([{ spell }]) }),
    detail: gone.length ? say("cultItem.pushedOut", { spells: namesOf(gone) }) : undefined,
    tone: "rune",
  });
}

/** Whoever holds the item casts a stored spell as a one-use spell, with their own affinity for its Rune. */
export function storedCastable(world: World, mortal: Mortal, item: CultItem, held: Held): Castable {
  const { name, img, system: spell } = held.spell;
  const runes = spell.runes.length ? spell.runes : RUNES;
  const ways = runeWays(world, mortal, runes);
  const away = item.system.carried === "stored" ? say("cultItem.putAway", { item: item.name }) : undefined;
  return {
    key: `${item.uuid}#${held.id}`,
    item,
    name,
    img,
    school: "rune",
    spell,
    most: levelOf(spell),
    variable: true,
    extensible: spell.extensible,
    cult: spell.cult,
    ways,
    barred: ways.length ? away : noAffinity(world, mortal, runes),
    use(play) {
      takeOut(play, item, [held]);
      return say("rune.usedUp");
    },
  };
}

const castables = CASTABLES.define({
  of: (world: World, being: Being): Castable[] =>
    is(MORTAL, being)
      ? world
          .within(CULT_ITEM, being)
          .flatMap((item) => heldIn(item).map((held) => storedCastable(world, being, item, held)))
      : [],
});

export const CULT_ITEMS = [
  CULT_ITEM,
  castables,
  ...defineKeeping({ id: "glorantha.giveCultItem", item: CULT_ITEM, actor: MORTAL, thing: true }),
];
