import type { Rule } from "../../../../engine/rulebook.ts";
import { DP } from "../body/dp.ts";
import { SKILLS } from "../skills/index.ts";

export const COMBAT: Rule[] = [...SKILLS, ...DP];
