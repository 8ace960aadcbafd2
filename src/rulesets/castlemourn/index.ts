import { defineGame } from "../../engine/game.ts";
import type { Rule } from "../../engine/rulebook.ts";
import { RULES } from "./rules/index.ts";
import { ABILITY_SECTIONS } from "./ui/abilities.ts";
import { EFFECT_NOTES } from "./ui/effects.ts";
import { MAGIC_SECTIONS } from "./ui/magic.ts";
import { SHEET } from "./ui/sheet.ts";
import { WINTER_SECTIONS } from "./ui/winter.ts";

export const CASTLEMOURN: Rule[] = [
  defineGame({ id: "castlemourn", roundSeconds: 10 }),
  ...RULES,
  ...SHEET,
  MAGIC_SECTIONS,
  ABILITY_SECTIONS,
  WINTER_SECTIONS,
  ...EFFECT_NOTES,
];
