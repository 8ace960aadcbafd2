import type { Figure } from "../../../engine/form.ts";
import type { Play } from "../../../engine/play.ts";
import { say } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import type { Outcome } from "./d20.ts";
import type { Hero } from "./kinds.ts";
import { resolveFor } from "./resolve.ts";
import { contestFigures, difficultySide, enter, sideOf, type Attempt } from "./sides.ts";
import { STAKES } from "./stakes.ts";
import { afterHealing, standing, stateAt, trackName, type Track } from "./tracks.ts";

function standAt(play: Play, hero: Hero, track: Track, uses: number): void {
  const was = hero.system[track].value;
  play.add(hero, `system.${track}.value`, uses - was);
  const change = uses < was ? "recovers" : uses > was ? "worsens" : "stays";
  play.line({
    text: say(`heroquest.recovery.change.${change}`, { track: trackName(track) }),
    detail: standing(uses),
    tone: uses < was ? "spirit" : "harm",
  });
}

const usesLeft = (outcome: Outcome, hero: Hero, { track }: { track: Track }): number =>
  afterHealing(hero.system[track].value, outcome);

export const HEALING = STAKES.define({
  id: "healing",
  worth: usesLeft,
  settle(play: Play, hero: Hero, outcome: Outcome, data: { track: Track }) {
    standAt(play, hero, data.track, usesLeft(outcome, hero, data));
  },
});

export const needsContest = (hero: Hero, track: Track): boolean => !!stateAt(hero.system[track].value).recovery;

export function requireSpent(play: Play, hero: Hero, track: Track): void {
  const data = { name: play.name(hero), track: trackName(track) };
  play.require(hero.system[track].value > 0, "heroquest.recovery.nothing", data);
}

export function healingFigures(world: World, attempt: Attempt, track: Track, odds?: number): (Figure | undefined)[] {
  const { recovery } = stateAt(attempt.hero.system[track].value);
  if (!recovery) return [{ value: say("heroquest.recovery.certain"), label: say("heroquest.recovery.noContest") }];
  return contestFigures(world, sideOf(world, attempt), difficultySide(world, recovery), odds);
}

/** The Healing contest. One or two uses clear without it. */
export async function heal(play: Play, attempt: Attempt, track: Track): Promise<void> {
  const { recovery } = stateAt(attempt.hero.system[track].value);
  if (!recovery) standAt(play, attempt.hero, track, 0);
  else await resolveFor(play, await enter(play, attempt), difficultySide(play, recovery), HEALING, { track });
}
