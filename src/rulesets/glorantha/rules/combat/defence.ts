import { sortBy } from "es-toolkit";
import { figure } from "../../../../engine/figures.ts";
import { select } from "../../../../engine/form.ts";
import type { Play } from "../../../../engine/play.ts";
import { ask, defineQuestion } from "../../../../engine/questions.ts";
import { orRefusal, Refusal, refuse } from "../../../../engine/refusal.ts";
import { flag, text } from "../../../../engine/shape.ts";
import { say, series, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { skillNamed } from "../core/abilities.ts";
import { beats } from "../core/d100.ts";
import { isConscious } from "../core/health.ts";
import {
  chanceOf,
  checkRollChoices,
  ROLL_CHOICES,
  rollFields,
  rollTest,
  shownAgainst,
  type Attempt,
  type RollChoices,
} from "../core/rolls.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";
import { WEAPON, type Weapon } from "../kinds/things.ts";
import { isAtHand } from "../objects/wear.ts";
import { strike, strikeGuard, type Blow } from "./blow.ts";
import { wielding } from "./weapons.ts";

export interface Defence {
  /** "dodge", or the UUID of what parries or blocks. */
  id: string;
  kind: "dodge" | "parry" | "block";
  guard?: Weapon;
  attempt: Attempt;
}

/** The best first. A missile can be blocked or dodged, and not parried. */
export function defencesOf(world: World, actor: Mortal, ranged: boolean): Defence[] {
  if (!isConscious(world, actor) || figure(world, actor, "system.bonus.berserk") > 0) return [];
  const guards = world.within(WEAPON, actor).flatMap((guard) => {
    const { defends: kind } = guard.system;
    if (kind === "none" || !isAtHand(guard) || (kind === "parry" && (ranged || guard.system.ranged))) return [];
    const attempt = orRefusal(() => wielding(world, actor, guard));
    return attempt instanceof Refusal ? [] : { id: guard.uuid, kind, guard, attempt };
  });
  const dodge: Defence = { id: "dodge", kind: "dodge", attempt: { actor, ability: skillNamed(world, actor, "dodge") } };
  return sortBy([dodge, ...guards], [({ attempt }) => -chanceOf(world, attempt)]);
}

export function defenceName({ kind, guard }: Defence): Words {
  return say(`defence.${kind}`, { item: guard?.name ?? "" });
}

async function meet(play: Play, blow: Blow, defender: Mortal, defence?: Defence, choices?: RollChoices): Promise<void> {
  const name = play.name(defender);
  if (!defence) {
    play.line({ text: say("defence.none", { name }), audience: [defender.uuid] });
    return strike(play, blow, defender);
  }
  const test = await rollTest(play, "defend", { ...defence.attempt, choices });
  play.line({
    ...shownAgainst(test, blow.roll),
    text: series([name, defenceName(defence)], ": "),
    audience: [defender.uuid],
  });
  if (beats(blow.roll, test)) return strike(play, blow, defender);
  play.line({ text: say(`defence.won.${defence.kind}`, { name }), audience: [blow.attacker, defender.uuid] });
  if (defence.guard) await strikeGuard(play, blow, defence.guard);
}

export const defendQuestion = defineQuestion({
  id: "glorantha.defend",
  answer: { defend: flag(true), defence: text(), ...ROLL_CHOICES },
  form(world, blow: Blow, answer) {
    const defender = world.need(MORTAL, blow.defender);
    const defences = defencesOf(world, defender, blow.ranged);
    const chosen = defences.find(({ id }) => id === answer.defence) ?? defences[0];
    const options = defences.map((each) => ({
      value: each.id,
      label: say("defence.option", {
        name: defenceName(each),
        chance: chanceOf(world, { ...each.attempt, choices: each === chosen ? answer : undefined }),
      }),
    }));
    const yielding = { label: say("defence.takeIt"), set: { defend: false } };
    return {
      title: say("defence.title", { name: world.name(defender) }),
      fields: chosen
        ? [
            select("defence", say("defence.how"), chosen.id, options),
            ...rollFields(world, { ...chosen.attempt, choices: answer }),
          ]
        : [],
      choices: chosen ? [{ label: say("defence.defend"), set: { defend: true } }, yielding] : [yielding],
    };
  },
  async run(play, blow: Blow, answer) {
    checkRollChoices(play, answer);
    const defender = play.need(MORTAL, blow.defender);
    const defences = answer.defend ? defencesOf(play, defender, blow.ranged) : [];
    const chosen = answer.defence ? defences.find(({ id }) => id === answer.defence) : defences[0];
    if (defences.length && !chosen) refuse("defence.gone");
    await meet(play, blow, defender, chosen, answer);
  },
});

/** A player chooses a defence on the card. The GM's actors make their best by themselves. */
export async function defend(play: Play, blow: Blow, defender: Mortal): Promise<void> {
  const [best] = defencesOf(play, defender, blow.ranged);
  if (!best || !play.source.isPlayers(defender.uuid)) return meet(play, blow, defender, best);
  play.line({ text: say("skills.mustAnswer", { name: play.name(defender) }), audience: [blow.attacker] });
  ask(play, defendQuestion, defender, blow);
}
