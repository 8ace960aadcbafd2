import { defineKind, type DocOf } from "../../../../engine/kind.ts";
import { choice, html, list, text } from "../../../../engine/shape.ts";
import { RUNES } from "../../../../lore/runes.ts";

/** A deity's cult, and on a sheet the character's place in it. */
export const CULT = defineKind(
  "Item",
  "gloranthaCult",
  {
    identifier: text(),
    rank: choice("rank", ["lay", "initiate", "favored", "runemaster"], "initiate"),
    runes: list(choice("rune", RUNES)),
    /** The identifiers of the spells that it teaches. */
    teaches: list(text()),
    description: html(),
  },
  { img: "systems/spirit-and-rune/icons/rune/greek-temple.svg" },
);

export type Cult = DocOf<typeof CULT>;
