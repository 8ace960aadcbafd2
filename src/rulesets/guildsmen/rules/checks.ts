import { defineAction } from "../../../engine/action.ts";
import { stepper, type Field } from "../../../engine/form.ts";
import { diceOf } from "../../../engine/formula.ts";
import { choice, int, ref } from "../../../engine/shape.ts";
import { defineInitiative } from "../../../engine/turns.ts";
import { say } from "../../../engine/words.ts";
import { addendsOf, checkFigures, GM_MODIFIER, rollCheck, scoreOf, traitName } from "./dice.ts";
import { AVERAGE, difficultyName, EASIEST, HARDEST } from "./difficulty.ts";
import { requireAlive } from "./harm.ts";
import { PERSON, TRAITS } from "./kinds.ts";

const img = "systems/spirit-and-rune/icons/plain/rolling-dices.svg";

/** The input of a check whose difficulty the GM calls out. */
export const CHECK_INPUT = { actor: ref(), difficulty: int(AVERAGE, EASIEST, HARDEST), ...GM_MODIFIER.input };

export function difficultyField(value: number): Field {
  return stepper("difficulty", say("guildsmen.check.difficulty"), value, EASIEST, HARDEST, difficultyName(value));
}

export const check = defineAction({
  id: "guildsmen.check",
  input: { ...CHECK_INPUT, trait: choice("guildsmenTrait", TRAITS) },
  form(world, { actor, trait, difficulty, modifier }) {
    const person = world.need(PERSON, actor);
    return {
      title: traitName(trait),
      subtitle: world.name(person),
      img,
      fields: [difficultyField(difficulty), GM_MODIFIER.field(world, modifier)],
      figures: checkFigures(addendsOf(world, person, trait, modifier), difficulty),
      choices: [{ label: say("guildsmen.check.go") }],
    };
  },
  async run(play, { actor, trait, difficulty, modifier }) {
    const person = play.need(PERSON, actor);

    play.begin({ of: actor, title: traitName(trait), subtitle: play.name(person), img });
    requireAlive(play, person);
    const { total, shown } = await rollCheck(play, trait, person, addendsOf(play, person, trait, modifier), difficulty);
    play.line({ ...shown, text: say(total >= difficulty ? "guildsmen.check.success" : "guildsmen.check.failure") });
  },
});

export const INITIATIVE = defineInitiative({
  sort: PERSON,
  formula: (world, person) => diceOf(`2d6 + ${scoreOf(world, person, "nimble")}`),
});
