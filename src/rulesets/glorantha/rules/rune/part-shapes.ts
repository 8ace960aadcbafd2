import { choice, formula, text } from "../../../../engine/shape.ts";
import { RUNES } from "../../../../lore/runes.ts";

export const RUNE_PARTS = {
  healWound: { amount: formula("mp"), reattachesAt: formula("6"), cleanWith: choice("rune", RUNES, "life") },
  harvest: { amount: formula("20 * mp") },
  cultItem: {},
  gifts: { skill: text("persuasion"), amount: formula("20"), giftCount: formula("1") },
  divination: {},
  sanctify: {},
};
