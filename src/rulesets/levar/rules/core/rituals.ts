import { defineRituals } from "../../../../engine/rituals.ts";
import { say } from "../../../../engine/words.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";

/** What takes hours or weeks: a Ritual, and the writing of a tome. */
export const rituals = defineRituals<Mortal["system"]>("levar", MORTAL, { title: say("levar.ritual.name") });
