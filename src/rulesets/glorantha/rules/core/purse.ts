import type { Play } from "../../../../engine/play.ts";
import { say, type Audience, type Words } from "../../../../engine/words.ts";
import type { Mortal } from "../kinds/beings.ts";

export function requireCoins(play: Play, mortal: Mortal, coins: number): void {
  const has = mortal.system.coins;
  play.require(has >= coins, "purse.tooFew", { name: play.name(mortal), coins, has });
}

/** Takes Coins from the purse and returns how many, which is fewer if the GM has overruled `requireCoins`. */
export function takeCoins(play: Play, mortal: Mortal, coins: number): number {
  return play.take(mortal, "system.coins", coins);
}

/** Takes Coins, and says on the card what they were for. */
export function payCoins(play: Play, mortal: Mortal, coins: number, text: Words, audience?: Audience): void {
  const paid = takeCoins(play, mortal, coins);
  if (paid) play.line({ text, aside: say("purse.amount", { coins: -paid }), audience });
}

export function payOfferings(play: Play, mortal: Mortal, coins: number, audience?: Audience): void {
  payCoins(play, mortal, coins, say("purse.offers", { name: play.name(mortal) }), audience);
}
