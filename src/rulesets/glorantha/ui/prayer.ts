import type { Rule } from "../../../engine/rulebook.ts";

export const PRAYER_SECTIONS: Rule[] = [];
