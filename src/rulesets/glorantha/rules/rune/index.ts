import { CULT } from "../kinds/cult.ts";
import { RUNE_SPELL } from "../kinds/spells.ts";
import { RUNE_CASTABLES } from "./castables.ts";
import { GAINING_RUNES } from "./gain.ts";

export const RUNE_MAGIC = [RUNE_SPELL, CULT, RUNE_CASTABLES, ...GAINING_RUNES];
