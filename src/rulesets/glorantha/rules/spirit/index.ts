import { BINDING } from "../kinds/binding.ts";
import { SPIRIT_SPELL } from "../kinds/spells.ts";
import { SPIRIT_CASTABLES } from "./castables.ts";
import { GAINING_SPIRITS } from "./gain.ts";

export const SPIRIT_MAGIC = [SPIRIT_SPELL, BINDING, SPIRIT_CASTABLES, ...GAINING_SPIRITS];
