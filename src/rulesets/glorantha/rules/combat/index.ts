import type { Rule } from "../../../../engine/rulebook.ts";

export const COMBAT: Rule[] = [];
