import type { Form } from "../../../engine/form.ts";
import type { Play } from "../../../engine/play.ts";
import { ask, defineQuestion, withdraw, type Question } from "../../../engine/questions.ts";
import { refuse } from "../../../engine/refusal.ts";
import { Slot, type Rule } from "../../../engine/rulebook.ts";
import { flag } from "../../../engine/shape.ts";
import { askingCards } from "../../../engine/waiting.ts";
import { say, secret, series, type Words } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { CRITICAL, degreeOf, outcomeOf, resultOf, RESULTS, rolledResult, type Outcome, type Throw } from "./d20.ts";
import { HERO, type Hero } from "./kinds.ts";
import type { Side } from "./sides.ts";

/** What hangs on a contest against a difficulty. `D` is remembered as JSON while a hero point is weighed. */
export interface Stake<D = unknown> {
  id: string;
  settle(play: Play, hero: Hero, outcome: Outcome, data: D): Promise<void> | void;
}

export const STAKES = new Slot<Stake>();

type Rolled = Side & Throw;

/** A contest that has been rolled, seen from one side. */
interface Contest {
  id: string;
  own: Rolled;
  other: Rolled;
}

type Staked = Contest & { stake: string; data: unknown };

const turned = ({ id, own, other }: Contest): Contest => ({ id, own: other, other: own });
const bumped = <C extends Contest>(contest: C): C => ({ ...contest, own: { ...contest.own, heroPoint: true } });
const audienceOf = ({ own, other }: Contest): string[] => [own.hero, other.hero].filter(Boolean);
const resultName = (result: number): Words => say(`heroquest.result.${RESULTS[result] ?? "failure"}`);

function outcomeName({ own, other }: Contest): Words {
  const outcome = outcomeOf(own, other);
  return say(outcome < 0 ? `heroquest.defeat.${degreeOf(outcome)}` : `heroquest.victory.${degreeOf(outcome)}`);
}

function showThrow(play: Play, { own, other }: Contest): void {
  const [rolled, result] = [rolledResult(own), resultOf(own, other)];
  const bump = say("heroquest.contest.bumped", { result: resultName(result) });
  // A bump tells of the other side's masteries.
  const shownBump = result !== rolled && (other.hero ? secret([other.hero], bump) : bump);
  const name = own.hero ? play.name(own.hero) : say("heroquest.contest.resistance");
  play.line({
    die: own.die,
    text: series([name, series([resultName(rolled), shownBump], ", ")], ": "),
    detail: own.parts,
    audience: [own.hero || other.hero],
  });
}

function showOutcome(play: Play, contest: Contest): void {
  const { own, other } = contest;
  const outcome = outcomeOf(own, other);
  play.note("contest", { actor: own.hero, opponent: other.hero, outcome });
  const text = other.hero ? series([play.name(own.hero), outcomeName(contest)], ": ") : outcomeName(contest);
  // Between two characters, one reader's victory is the other's defeat.
  const tone = other.hero || !outcome ? "plain" : outcome > 0 ? "spirit" : "harm";
  play.line({ text, tone, audience: audienceOf(contest) });
}

function mayBump(world: World, { own, other }: Contest): boolean {
  return !own.heroPoint && resultOf(own, other) < CRITICAL && !!world.find(HERO, own.hero)?.system.heroPoints;
}

function spendHeroPoint<C extends Contest>(play: Play, contest: C): C {
  const hero = play.need(HERO, contest.own.hero);
  const name = play.name(hero);
  if (!play.take(hero, "system.heroPoints", 1)) refuse("heroquest.heroPoint.none", { name });
  play.line({ text: say("heroquest.heroPoint.spends", { name }), audience: audienceOf(contest) });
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

function offerHeroPoints(play: Play, contest: Contest): void {
  for (const each of [contest, turned(contest)]) {
    if (mayBump(play, each)) ask(play, offer, play.need(HERO, each.own.hero), each);
  }
}

async function settle(play: Play, { own, other, stake, data }: Staked): Promise<void> {
  await play.book.byId(STAKES, stake)?.settle(play, play.need(HERO, own.hero), outcomeOf(own, other), data);
}

const weighing = defineQuestion({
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

async function rollOff(play: Play, own: Side, other: Side): Promise<Contest> {
  const thrown = async (side: Side, name: string): Promise<Rolled> => ({
    ...side,
    die: (await play.roll(name, "1d20", play.get(side.hero))).total,
  });
  const contest = {
    id: play.source.newId(),
    own: await thrown(own, "contest"),
    other: await thrown(other, "resistance"),
  };
  showThrow(play, contest);
  showThrow(play, turned(contest));
  showOutcome(play, contest);
  return contest;
}

/** A simple contest, whose meaning is the table's. */
export async function resolve(play: Play, own: Side, other: Side): Promise<void> {
  offerHeroPoints(play, await rollOff(play, own, other));
}

/** A simple contest with something at stake, which waits while a hero point could change it. */
export async function resolveFor<D>(play: Play, own: Side, difficulty: Side, stake: Stake<D>, data: D): Promise<void> {
  const contest = { ...(await rollOff(play, own, difficulty)), stake: stake.id, data };
  if (mayBump(play, contest)) ask(play, weighing, play.need(HERO, own.hero), contest);
  else await settle(play, contest);
}

export const HERO_POINTS = [offer, weighing];
