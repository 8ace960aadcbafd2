import { defineGame } from "../../engine/game.ts";
import type { Rule } from "../../engine/rulebook.ts";
import { CALENDAR, dateInWords } from "../../lore/calendar.ts";
import { BODY } from "./rules/body/index.ts";
import { CASTING } from "./rules/casting/index.ts";
import { COMBAT } from "./rules/combat/index.ts";
import { MAP_MAGIC } from "./rules/map/index.ts";
import { OBJECTS } from "./rules/objects/index.ts";
import { PRAYING } from "./rules/prayer/index.ts";
import { SKILLS } from "./rules/skills/index.ts";
import { PRAYER_SECTIONS } from "./ui/prayer.ts";
import { CONCENTRATION_SECTION } from "./ui/concentration.ts";
import { CORE } from "./rules/core/index.ts";
import { PARTS } from "./rules/parts/index.ts";
import { RUNE_MAGIC } from "./rules/rune/index.ts";
import { SPIRIT_MAGIC } from "./rules/spirit/index.ts";
import { BODY_SECTIONS } from "./ui/body.ts";
import { MASTHEADS } from "./ui/masthead.ts";
import { NOTES } from "./ui/notes.ts";
import { RUNE_SECTIONS } from "./ui/rune-magic.ts";
import { SPELL_SHEET } from "./ui/spell-sheet.ts";
import { SPIRIT_SECTIONS } from "./ui/spirit-magic.ts";
import { TOOL_RULES } from "./ui/tools.ts";

export const GLORANTHA: Rule[] = [
  defineGame({ id: "glorantha", roundSeconds: 12, calendar: CALENDAR, date: dateInWords }),
  ...CORE,
  ...CASTING,
  ...PARTS,
  ...SPIRIT_MAGIC,
  ...RUNE_MAGIC,
  ...SKILLS,
  ...BODY,
  ...OBJECTS,
  ...COMBAT,
  ...MAP_MAGIC,
  ...PRAYING,
  ...PRAYER_SECTIONS,
  CONCENTRATION_SECTION,
  ...MASTHEADS,
  ...SPIRIT_SECTIONS,
  ...RUNE_SECTIONS,
  ...BODY_SECTIONS,
  ...SPELL_SHEET,
  ...TOOL_RULES,
  NOTES,
];
