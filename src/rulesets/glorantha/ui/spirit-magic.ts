import { is } from "../../../engine/kind.ts";
import { defineSections } from "../../../engine/sheet.ts";
import { say, series, type Words } from "../../../engine/words.ts";
import type { Castable } from "../rules/casting/castable.ts";
import { BEING, MORTAL } from "../rules/kinds/beings.ts";
import { BINDING } from "../rules/kinds/binding.ts";
import { SPIRIT_CASTABLES } from "../rules/spirit/castables.ts";
import { loadOf } from "../rules/spirit/limits.ts";
import { spellRow } from "./spell-row.ts";

function sourceOf({ item }: Castable): Words {
  const spirit = is(BINDING, item) ? item.system.spirit : null;
  if (!spirit) return "";
  if (spirit.nature === "inert") return item.name;
  const { name, characteristics, mp } = spirit;
  return series([name || item.name, say("sheet.spiritFigures", { pow: characteristics.pow, mp: mp.value })]);
}

export const SPIRIT_SECTIONS = [
  defineSections({
    sort: BEING,
    tab: "magic",
    place: 10,
    build: (world, being) => [
      {
        title: say("sheet.spiritMagic"),
        tone: "spirit",
        note: is(MORTAL, being) ? say("sheet.load", { ...loadOf(world, being) }) : undefined,
        rows: SPIRIT_CASTABLES.of(world, being).map((castable) => spellRow(world, being, castable, sourceOf(castable))),
        empty: say("sheet.dropSpiritSpell"),
      },
    ],
  }),
];
