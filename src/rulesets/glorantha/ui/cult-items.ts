import { anyOf } from "../../../engine/kind.ts";
import { defineSections, entry, type Row } from "../../../engine/sheet.ts";
import { say, series } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { MORTAL, type Mortal } from "../rules/kinds/beings.ts";
import { CULT_ITEM, type CultItem } from "../rules/kinds/cult-item.ts";
import { GIFT } from "../rules/kinds/gift.ts";
import { cultItemsOf, heldIn, levelsOf, namesOf, storedCastable } from "../rules/rune/cult-items.ts";
import { giftsInWords } from "../rules/rune/gifts.ts";
import { spellRow } from "./spell-row.ts";

/** An item with one spell casts it at a click. One with more is followed by a row for each. */
function rowsOf(world: World, mortal: Mortal, item: CultItem): Row[] {
  const held = heldIn(item);
  const castables = held.map((each) => storedCastable(world, mortal, item, each));
  const spells = castables.map((castable, index) => ({
    ...spellRow(world, mortal, castable, say("cultItem.in", { item: item.name })),
    uuid: undefined,
    name: namesOf(held.slice(index, index + 1)),
  }));
  const single = held.length === 1;
  const holds = held.length ? say("cultItem.holds", { spells: namesOf(held) }) : say("cultItem.empty");
  const row: Row = {
    ...(single && spells[0]),
    uuid: item.uuid,
    img: item.img,
    name: item.name,
    detail: series([holds, single && castables[0]?.barred]),
    pips: { full: levelsOf(held), of: item.system.mostLevels },
  };
  return single ? [row] : [row, ...spells];
}

const magic = defineSections({
  sort: MORTAL,
  tab: "magic",
  place: 25,
  build(world, mortal) {
    const items = cultItemsOf(world, mortal).flatMap((item) => rowsOf(world, mortal, item));
    const gifts = world
      .within(GIFT, mortal)
      .map(({ uuid, img, name, system }) => ({ uuid, img, name, detail: giftsInWords(system) }));
    return [
      items.length > 0 && { title: say("cultItem.section"), tone: "rune", rows: items },
      gifts.length > 0 && { title: say("gifts.section"), tone: "rune", rows: gifts },
    ];
  },
});

const gear = defineSections({
  sort: MORTAL,
  tab: "gear",
  place: 30,
  build(world, mortal) {
    const rows = world.within(anyOf(CULT_ITEM, GIFT), mortal).map((thing) => ({
      uuid: thing.uuid,
      img: thing.img,
      name: thing.name,
      dimmed: thing.system.carried === "stored",
      entry: entry(thing, "system.carried", say("fields.carried")),
    }));
    return [rows.length > 0 && { title: say("cultItem.andGifts"), tone: "rune", rows }];
  },
});

export const CULT_ITEM_SECTIONS = [magic, gear];
