import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { say } from "../../../../engine/words.ts";
import type { Mortal } from "../kinds/beings.ts";

/** A sacrifice never takes a character to 0, and POW that a spell lends cannot be given away. */
export const sparePow = (mortal: Mortal): number => Math.max(0, mortal.system.characteristics.pow - 1);

export function checkSacrifice(play: Play, mortal: Mortal, points: number): void {
  if (points <= sparePow(mortal)) return;
  refuse("sacrifice.tooMuch", { name: play.name(mortal), points, pow: mortal.system.characteristics.pow });
}

/** Gives up POW for good, and says so on the card. Maximum MP fall with it. */
export function sacrifice(play: Play, mortal: Mortal, points: number): void {
  if (points <= 0) return;
  checkSacrifice(play, mortal, points);
  play.add(mortal, "system.characteristics.pow", -points);
  play.line({
    text: say("sacrifice.gives", { name: play.name(mortal) }),
    aside: say("sacrifice.points", { points }),
    audience: [mortal.uuid],
  });
}
