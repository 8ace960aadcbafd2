import { cast, castRite, offerQuestion } from "./cast.ts";
import { resistQuestion } from "./land.ts";
import { RUNNING_SPELL } from "./running-spell.ts";
import { SPELL_ENDING } from "./take-effect.ts";

export const CASTING = [RUNNING_SPELL, cast, castRite, offerQuestion, resistQuestion, SPELL_ENDING];
