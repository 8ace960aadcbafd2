import { formula } from "../../../../engine/shape.ts";

export const COMBAT_PARTS = {
  noKnowledge: {},
  convince: { amount: formula("level d6") },
};
