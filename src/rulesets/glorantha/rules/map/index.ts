import type { Rule } from "../../../../engine/rulebook.ts";

export const MAP_MAGIC: Rule[] = [];
