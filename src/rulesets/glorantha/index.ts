import { defineGame } from "../../engine/game.ts";
import type { Rule } from "../../engine/rulebook.ts";
import { CALENDAR, dateInWords } from "../../lore/calendar.ts";
import { BODY } from "./rules/body/index.ts";
import { CASTING } from "./rules/casting/index.ts";
import { COMBAT } from "./rules/combat/index.ts";
import { CORE } from "./rules/core/index.ts";
import { gainTyped } from "./rules/import/spell-line.ts";
import { MAP_MAGIC } from "./rules/map/index.ts";
import { OBJECTS } from "./rules/objects/index.ts";
import { PARTS } from "./rules/parts/index.ts";
import { PRAYING } from "./rules/prayer/index.ts";
import { RUNE_MAGIC } from "./rules/rune/index.ts";
import { SKILLS } from "./rules/skills/index.ts";
import { SPIRIT_MAGIC } from "./rules/spirit/index.ts";
import { INTERFACE } from "./ui/index.ts";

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
  gainTyped,
  ...INTERFACE,
];
