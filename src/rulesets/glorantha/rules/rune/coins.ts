import type { Play } from "../../../../engine/play.ts";
import { say, type Words } from "../../../../engine/words.ts";
import type { Mortal } from "../kinds/beings.ts";

export function requireCoins(play: Play, mortal: Mortal, needed: number): void {
  const has = mortal.system.coins;
  play.require(has >= needed, "rune.tooFewCoins", { name: play.name(mortal), needed, has });
}

/** Takes Coins from the purse, and says how many went. */
export function payCoins(play: Play, mortal: Mortal, amount: number): Words {
  const paid = -play.add(mortal, "system.coins", -amount, { min: 0 });
  return paid > 0 ? say("rune.coinsPaid", { paid }) : "";
}
