import type { Rule } from "../../../../engine/rulebook.ts";
import { BODY } from "../body/index.ts";
import { OBJECTS } from "../objects/index.ts";
import { SKILLS } from "../skills/index.ts";
import { attack } from "./attack.ts";
import { BERSERK } from "./berserk.ts";
import { defendQuestion } from "./defence.ts";
import { TURN_ORDER } from "./turn-order.ts";

export const COMBAT: Rule[] = [...SKILLS, ...BODY, ...OBJECTS, attack, defendQuestion, ...TURN_ORDER, ...BERSERK];
