import type { Play } from "../../../../engine/play.ts";
import { defineSetting } from "../../../../engine/settings.ts";
import { flag } from "../../../../engine/shape.ts";
import { say, type Words } from "../../../../engine/words.ts";
import type { Injury } from "../kinds/beings.ts";

export const HIT_LOCATIONS = defineSetting({ id: "hitLocations", shape: flag() });

type Location = Injury["location"];

/** The highest D20 that hits each. */
const TABLE: readonly [number, Location][] = [
  [3, "rightLeg"],
  [6, "leftLeg"],
  [9, "abdomen"],
  [12, "chest"],
  [15, "rightArm"],
  [18, "leftArm"],
  [20, "head"],
];

export const AIMABLE = TABLE.map(([, location]) => location);

/** Where a blow lands: where it was aimed, or at random; nowhere in particular if the world has no hit locations. */
export async function locate(play: Play, aim: string): Promise<Location> {
  if (!play.setting(HIT_LOCATIONS)) return "none";
  const aimed = AIMABLE.find((location) => location === aim);
  if (aimed) return aimed;
  const { total } = await play.roll("location", "1d20");
  return TABLE.find(([highest]) => total <= highest)?.[1] ?? "head";
}

/** Aiming halves the chance, rounding up. */
export const aimPenalty = (chance: number): number => -Math.floor(Math.max(0, chance) / 2);

export const locationName = (location: Location): Words | false =>
  location !== "none" && say(`choices.location.${location}`);
