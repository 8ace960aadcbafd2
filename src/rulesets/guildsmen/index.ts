import type { Rule } from "../../engine/rulebook.ts";

export const GUILDSMEN: Rule[] = [];
