import { uniqBy } from "es-toolkit";
import { is } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { ask, defineQuestion } from "../../../../engine/questions.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { say, series } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { RUNES } from "../../../../lore/runes.ts";
import { dealSocialDamage } from "../body/dp.ts";
import { abilitiesOf, characteristicRoll, runeRoll, skillNamed, type Ability } from "../core/abilities.ts";
import { beats, type Result } from "../core/d100.ts";
import {
  chanceOf,
  checkRollChoices,
  ROLL_CHOICES,
  rollFields,
  rollTest,
  shown,
  type Attempt,
  type RollChoices,
} from "../core/rolls.ts";
import { BEING, MORTAL, type Being } from "../kinds/beings.ts";
import { CHARACTERISTICS } from "../kinds/characteristics.ts";
import { SKILL } from "../kinds/skills.ts";

/** What anyone could be challenged on, and whatever else the user can see on this being's sheet. */
export function opposingAbilities(world: World, being: Being): Ability[] {
  const all = [
    ...CHARACTERISTICS.map((each) => characteristicRoll(world, being, each)),
    ...(world.viewer.observes(being.uuid) ? abilitiesOf(world, being) : []),
    ...world.catalogue(SKILL).map((skill) => ({
      ...skillNamed(world, being, skill.system.identifier),
      label: skill.name,
    })),
    ...(is(MORTAL, being) ? RUNES.map((rune) => runeRoll(world, being, rune)) : []),
  ];
  return uniqBy(all, ({ id }) => id);
}

export function opposingAbility(world: World, being: Being, id: string): Ability {
  const found = opposingAbilities(world, being).find((ability) => ability.id === id);
  return found ?? refuse("skills.cannotOppose", { ability: id });
}

/** A successful roll that waits for the other side's. */
export interface Challenge {
  challenger: string;
  roll: Result;
  opponent: string;
  against: string;
  /** The social damage that a win deals, or blank. */
  stake: string;
}

function attemptOf(world: World, { opponent, against }: Challenge, choices?: RollChoices): Attempt {
  const actor = world.need(BEING, opponent);
  const common = opposingAbilities(world, actor).find(({ id }) => id === against);
  // A home-made skill can be deleted while the card waits.
  const lost = { id: against, label: say("skills.lost"), base: 0, bonuses: [] };
  return { actor, ability: common ?? lost, choices };
}

async function decide(play: Play, challenge: Challenge, choices?: RollChoices): Promise<void> {
  const { challenger, opponent, roll, stake } = challenge;
  const attempt = attemptOf(play, challenge, choices);
  const test = await rollTest(play, "oppose", attempt);
  const won = beats(roll, test);
  play.line({
    ...shown(test),
    text: say("skills.opposes", { name: play.name(opponent) }),
    detail: series([test.detail, say(`outcome.${test.outcome}`)]),
    audience: [opponent],
  });
  const winner = play.name(won ? challenger : opponent);
  play.line({ text: say("skills.wins", { name: winner }), audience: [challenger, opponent] });
  if (won && stake && is(MORTAL, attempt.actor)) await dealSocialDamage(play, challenger, attempt.actor, stake);
}

export const opposeQuestion = defineQuestion({
  id: "glorantha.oppose",
  answer: ROLL_CHOICES,
  form(world, challenge: Challenge, answer) {
    const attempt = attemptOf(world, challenge, answer);
    const name = attempt.ability.label;
    return {
      title: say("skills.challenged", { name: world.name(challenge.opponent) }),
      fields: rollFields(world, attempt),
      choices: [{ label: say("skills.withChance", { name, chance: chanceOf(world, attempt) }) }],
    };
  },
  async run(play, challenge: Challenge, answer) {
    checkRollChoices(play, answer);
    await decide(play, challenge, answer);
  },
});

/** A player throws their own half, so that they can spend a blessing on it. The GM's actors roll by themselves. */
export async function oppose(play: Play, challenge: Challenge): Promise<void> {
  const { opponent, challenger } = challenge;
  if (!play.source.isPlayers(opponent)) return decide(play, challenge);
  play.line({ text: say("skills.mustAnswer", { name: play.name(opponent) }), audience: [challenger] });
  ask(play, opposeQuestion, play.need(BEING, opponent), challenge);
}
