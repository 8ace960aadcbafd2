import { is } from "../../../engine/kind.ts";
import { defineSections, entry, type Row } from "../../../engine/sheet.ts";
import { say, series } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { RUNES } from "../../../lore/runes.ts";
import type { Castable } from "../rules/casting/castable.ts";
import { MORTAL, type Mortal } from "../rules/kinds/beings.ts";
import { CULT } from "../rules/kinds/cult.ts";
import { RUNE_SPELL } from "../rules/kinds/spells.ts";
import { RUNE_CASTABLES } from "../rules/rune/castables.ts";
import { spellRow } from "./spell-row.ts";

function runeRow(world: World, mortal: Mortal, castable: Castable): Row {
  const { item, spell, most, ways } = castable;
  const source = series([ways[0]?.ability.label, is(RUNE_SPELL, item) && !item.system.reusable && say("sheet.oneUse")]);
  return {
    ...spellRow(world, mortal, castable, source),
    pips: { full: most, of: Math.max(spell.level, spell.baseLevel) },
  };
}

const spells = defineSections({
  sort: MORTAL,
  tab: "magic",
  place: 20,
  build(world, mortal) {
    const castables = RUNE_CASTABLES.of(world, mortal);
    const cults = world.within(CULT, mortal);
    const rows = (belongs: (cult: string | undefined) => boolean): Row[] =>
      castables.filter(({ cult }) => belongs(cult)).map((castable) => runeRow(world, mortal, castable));
    const strays = rows((identifier) => !cults.some(({ system }) => system.identifier === identifier));
    return [
      ...cults.map(({ name, system }) => ({
        title: series([say("sheet.runeMagic"), name]),
        tone: "rune" as const,
        rows: rows((identifier) => identifier === system.identifier),
        empty: say("sheet.dropRuneSpell"),
      })),
      (strays.length > 0 || !cults.length) && {
        title: say("sheet.runeMagic"),
        tone: "rune",
        rows: strays,
        empty: say("sheet.dropCult"),
      },
    ];
  },
});

const cults = defineSections({
  sort: MORTAL,
  tab: "prayer",
  place: 10,
  build: (world, mortal) => [
    {
      title: say("sheet.cults"),
      tone: "rune",
      rows: world.within(CULT, mortal).map((cult) => ({
        uuid: cult.uuid,
        img: cult.img,
        name: cult.name,
        entry: entry(cult, "system.rank", say("fields.rank")),
      })),
      empty: say("sheet.dropCult"),
    },
    {
      title: say("sheet.affinities"),
      tone: "rune",
      entries: RUNES.map((rune) => entry(mortal, `system.runes.${rune}`, say(`choices.rune.${rune}`))),
    },
  ],
});

export const RUNE_SECTIONS = [spells, cults];
