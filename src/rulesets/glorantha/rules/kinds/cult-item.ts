import { defineKind, type DocOf } from "../../../../engine/kind.ts";
import { group, hidden, int, keyed, type Value } from "../../../../engine/shape.ts";
import { heldSpell, HIGHEST_LEVEL, RUNE_SPELL } from "./spells.ts";
import { THING_FIELDS } from "./things.ts";

/** `turn` counts up as spells are stored, and so tells which is the oldest. */
const STORED = group({ spell: heldSpell(RUNE_SPELL), turn: hidden(int()) });

export type Stored = Value<typeof STORED>;

/** An object that stores Rune spells, up to so many levels in all. */
export const CULT_ITEM = defineKind(
  "Item",
  "gloranthaCultItem",
  { ...THING_FIELDS, mostLevels: int(1, 1, HIGHEST_LEVEL), storedSpells: keyed(STORED) },
  { img: "systems/spirit-and-rune/icons/rune/stone-tablet.svg" },
);

export type CultItem = DocOf<typeof CULT_ITEM>;
