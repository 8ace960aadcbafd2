import { defineGame } from "../../engine/game.ts";
import type { Rule } from "../../engine/rulebook.ts";
import { RULES } from "./rules/index.ts";
import { LIFE_SECTIONS } from "./ui/life.ts";
import { MASTHEADS } from "./ui/masthead.ts";
import { SPELL_SECTIONS } from "./ui/spells.ts";
import { SPIRIT_SECTIONS } from "./ui/spirits.ts";
import { THING_SECTIONS } from "./ui/things.ts";

export const LEVAR: Rule[] = [
  defineGame({ id: "levar", roundSeconds: 10 }),
  ...RULES,
  ...MASTHEADS,
  ...SPELL_SECTIONS,
  ...SPIRIT_SECTIONS,
  ...THING_SECTIONS,
  ...LIFE_SECTIONS,
];
