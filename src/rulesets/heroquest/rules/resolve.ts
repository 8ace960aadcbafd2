import type { Play } from "../../../engine/play.ts";
import { ask } from "../../../engine/questions.ts";
import { outcomeOf } from "./d20.ts";
import { bumped, mayBump, offerHeroPoints, weighing } from "./hero-points.ts";
import { HERO } from "./kinds.ts";
import { rollOff, type Contest } from "./roll-off.ts";
import type { Side } from "./sides.ts";
import { settle, type Stake } from "./stakes.ts";

/** A simple contest, whose meaning is the table's. */
export async function resolve(play: Play, own: Side, other: Side): Promise<void> {
  offerHeroPoints(play, await rollOff(play, own, other));
}

/** A simple contest with something at stake, which waits while a hero point could change it. */
export async function resolveFor<D>(play: Play, own: Side, difficulty: Side, stake: Stake<D>, data: D): Promise<void> {
  const contest = { ...(await rollOff(play, own, difficulty)), stake: stake.id, data };
  const hero = play.need(HERO, own.hero);
  const worth = ({ own, other }: Contest) => stake.worth(outcomeOf(own, other), hero, data);
  if (mayBump(play, contest) && worth(bumped(contest)) !== worth(contest)) ask(play, weighing, hero, contest);
  else await settle(play, contest);
}
