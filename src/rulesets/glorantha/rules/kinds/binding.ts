import { defineKind, type DocOf } from "../../../../engine/kind.ts";
import { group, html, int, list, maybe, text, type Value } from "../../../../engine/shape.ts";
import { characteristics, magicPoints, NATURE } from "./characteristics.ts";
import { heldSpell, SPIRIT_SPELL } from "./spells.ts";
import { THING_FIELDS } from "./things.ts";

const BOUND_SPIRIT = group({
  name: text(),
  img: text("systems/spirit-and-rune/icons/spirit/ghost.svg"),
  species: text(),
  nature: NATURE,
  characteristics: characteristics(0, 1),
  mp: magicPoints(1),
  spells: list(heldSpell(SPIRIT_SPELL), 50),
  notes: html(),
});

export type BoundSpirit = Value<typeof BOUND_SPIRIT>;

/** An enchanted object. Its spirit is data inside it, so it moves with it and each unlinked token has its own. */
export const BINDING = defineKind(
  "Item",
  "gloranthaBinding",
  {
    ...THING_FIELDS,
    /** How many characteristics a spirit in it may have. */
    capacity: int(1, 1, 7),
    spirit: maybe(BOUND_SPIRIT),
  },
  { img: "systems/spirit-and-rune/icons/spirit/gem-pendant.svg" },
);

export type Binding = DocOf<typeof BINDING>;
