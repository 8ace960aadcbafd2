import { defineAction } from "../../../../engine/action.ts";
import type { Play } from "../../../../engine/play.ts";
import { ask, defineQuestion } from "../../../../engine/questions.ts";
import { ref } from "../../../../engine/shape.ts";
import { span } from "../../../../engine/time.ts";
import { percent, say } from "../../../../engine/words.ts";
import { SEASON } from "../../../../lore/calendar.ts";
import { scoreRoll } from "../core/abilities.ts";
import { oddsOfSuccess, succeeded } from "../core/d100.ts";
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
import { MORTAL, type Mortal } from "../kinds/beings.ts";

/** On the bare score: no spell, blessing or curse bears on a roll that the roller wants to fail. */
function attemptOf(actor: Mortal, choices?: RollChoices): Attempt {
  return { actor, ability: scoreRoll("pow", actor.system.characteristics.pow), borrowed: true, choices };
}

async function rollGain(play: Play, mortal: Mortal, choices?: RollChoices): Promise<void> {
  const test = await rollTest(play, "powGain", attemptOf(mortal, choices));
  if (!succeeded(test)) play.add(mortal, "system.characteristics.pow", 1);
  const data = { name: play.name(mortal), pow: mortal.system.characteristics.pow };
  play.line({
    ...shown(test),
    text: say(succeeded(test) ? "powGain.stays" : "powGain.rises", data),
    audience: [mortal.uuid],
  });
}

const gainQuestion = defineQuestion({
  id: "glorantha.powGain",
  answer: ROLL_CHOICES,
  form(world, { actor }: { actor: string }, answer) {
    const attempt = attemptOf(world.need(MORTAL, actor), answer);
    return {
      title: say("powGain.asked", {
        name: world.name(actor),
        odds: percent(1 - oddsOfSuccess(chanceOf(world, attempt))),
      }),
      fields: rollFields(world, attempt),
      choices: [{ label: say("skills.roll") }],
    };
  },
  async run(play, { actor }: { actor: string }, answer) {
    checkRollChoices(play, answer);
    await rollGain(play, play.need(MORTAL, actor), answer);
  },
});

export const offerPowGain = defineAction({
  id: "glorantha.offerPowGain",
  input: { actor: ref() },
  by: "gm",
  async run(play, input) {
    const mortal = play.need(MORTAL, input.actor);
    const name = play.name(mortal);
    const img = "systems/spirit-and-rune/icons/spirit/aura.svg";
    play.begin({ of: mortal.uuid, title: say("powGain.title"), subtitle: name, img });
    const left = (mortal.system.powGainAt ?? -Infinity) + SEASON - play.now;
    if (left > 0) play.require(false, "powGain.tooSoon", { name, left: span(left) });
    play.set(mortal, "system.powGainAt", play.now);
    if (play.source.isPlayers(mortal.uuid)) ask(play, gainQuestion, mortal, { actor: mortal.uuid });
    else await rollGain(play, mortal);
  },
});

export const POW_GAIN = [offerPowGain, gainQuestion];
