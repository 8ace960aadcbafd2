import type { Rule } from "../../../../engine/rulebook.ts";
import { attack } from "./attack.ts";
import { BERSERK } from "./berserk.ts";
import { defendQuestion } from "./defence.ts";
import { TURN_ORDER } from "./turn-order.ts";

export const COMBAT: Rule[] = [attack, defendQuestion, ...TURN_ORDER, ...BERSERK];
