import type { Form } from "../../../engine/form.ts";
import type { Play } from "../../../engine/play.ts";
import { ask, defineQuestion, withdraw, type Question } from "../../../engine/questions.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { Rule } from "../../../engine/rulebook.ts";
import { flag } from "../../../engine/shape.ts";
import { askingCards } from "../../../engine/waiting.ts";
import { say } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { CRITICAL, resultOf } from "./d20.ts";
import { HERO, type Hero } from "./kinds.ts";
import { bothSides, outcomeName, showOutcome, turned, type Contest } from "./roll-off.ts";
import { settle, type Staked } from "./stakes.ts";

export const bumped = <C extends Contest>(contest: C): C => ({ ...contest, own: { ...contest.own, heroPoint: true } });

export function mayBump(world: World, { own, other }: Contest): boolean {
  return !own.heroPoint && resultOf(own, other) < CRITICAL && !!world.find(HERO, own.hero)?.system.heroPoints;
}

function spendHeroPoint<C extends Contest>(play: Play, contest: C): C {
  const hero = play.need(HERO, contest.own.hero);
  const name = play.name(hero);
  if (!play.take(hero, "system.heroPoints", 1)) refuse("heroquest.heroPoint.none", { name });
  play.line({ text: say("heroquest.heroPoint.spends", { name }), audience: bothSides(contest) });
  showOutcome(play, bumped(contest));
  return bumped(contest);
}

function bumpForm(world: World, contest: Contest): Form {
  const { hero } = contest.own;
  const left = world.find(HERO, hero)?.system.heroPoints ?? 0;
  const gain = say("heroquest.heroPoint.wouldBe", { outcome: outcomeName(bumped(contest)) });
  const known = !contest.other.hero || world.viewer.observes(contest.other.hero);
  return {
    title: say("heroquest.heroPoint.has", { name: world.name(hero), count: left }),
    subtitle: known ? gain : undefined,
    fields: [],
    choices: [{ label: say("heroquest.heroPoint.spend"), set: { spend: true } }],
  };
}

/** Where nothing hangs on the outcome, a hero point is an offer that either side may ignore. */
const offer: Question<Contest, object> & Rule = defineQuestion({
  id: "heroquest.offerHeroPoint",
  optional: true,
  onSight: true,
  answer: {},
  form: (world, contest: Contest) => (mayBump(world, contest) ? bumpForm(world, contest) : undefined),
  run(play, contest: Contest) {
    // The other side's offer was made for the old results.
    withdraw(play, offer, ({ id }) => id === contest.id);
    offerHeroPoints(play, spendHeroPoint(play, contest));
  },
});

export function offerHeroPoints(play: Play, contest: Contest): void {
  for (const each of [contest, turned(contest)]) {
    if (mayBump(play, each)) ask(play, offer, play.need(HERO, each.own.hero), each);
  }
}

export const weighing = defineQuestion({
  id: "heroquest.heroPoint",
  onSight: true,
  answer: { spend: flag() },
  form(world, contest: Staked) {
    const form = bumpForm(world, contest);
    const keep = { label: say("heroquest.heroPoint.keep"), set: { spend: false } };
    return { ...form, choices: [keep, ...(mayBump(world, contest) ? form.choices : [])] };
  },
  run: (play, contest: Staked, { spend }) => settle(play, spend ? spendHeroPoint(play, contest) : contest),
});

/** An outcome that was left waiting could be dodged, or saved up against later magic. */
export function requireDecided(play: Play, hero: Hero): void {
  const waits = askingCards(play).some(
    ({ uuid, author, system }) =>
      uuid !== play.card?.uuid &&
      system.questions.some(({ question, of }) => question === weighing.id && of === hero.uuid) &&
      // Anyone can write a card of their own, and that must not hold up another's hero.
      play.source.user(String(author))?.owns(hero.uuid),
  );
  play.require(!waits, "heroquest.heroPoint.decideFirst", { name: play.name(hero) });
}

export const HERO_POINTS = [offer, weighing];
