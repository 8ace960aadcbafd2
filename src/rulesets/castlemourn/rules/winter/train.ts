import { defineAction } from "../../../../engine/action.ts";
import { baseOf } from "../../../../engine/figures.ts";
import { optionsOf, select, stepper, tick } from "../../../../engine/form.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { choice, flag, int, ref } from "../../../../engine/shape.ts";
import { say, signed } from "../../../../engine/words.ts";
import { pathOf } from "../core/ratings.ts";
import { ABILITY_SET, abilityName, HIGHEST_RANK, TALENTS } from "../kinds/abilities.ts";
import { CHARACTER } from "../kinds/character.ts";
import { requireWinter, WINTER_IMG } from "./phase.ts";

const MOST_POINTS = 20;
const TRAINED = ["other", ...TALENTS] as const;

/** Records the winter's training, on which research depends. How many points it gives is the parent game's rule. */
export const train = defineAction({
  id: "castlemourn.train",
  input: { actor: ref(), talent: choice(ABILITY_SET, TRAINED), points: int(1, 1, MOST_POINTS), split: flag() },
  form: (world, { actor, talent, points, split }) => ({
    title: say("castlemourn.train.title"),
    subtitle: world.name(actor),
    img: WINTER_IMG,
    fields: [
      select("talent", say("castlemourn.train.talent"), talent, optionsOf(ABILITY_SET, TRAINED)),
      talent !== "other" && stepper("points", say("castlemourn.train.points"), points, 1, MOST_POINTS),
      talent !== "other" && tick("split", say("castlemourn.train.split"), split, say("castlemourn.train.splitHint")),
    ],
    choices: [{ label: say("castlemourn.train.train") }],
  }),
  run(play, { actor: uuid, talent, points, split }) {
    const actor = play.need(CHARACTER, uuid);
    const name = play.name(actor);
    play.begin({ of: uuid, title: say("castlemourn.train.title"), subtitle: name, img: WINTER_IMG });
    requireWinter(play, actor);
    play.require(actor.system.winter.training === "none", "castlemourn.train.done", { name });
    play.require(!actor.system.winter.forwentTraining, "castlemourn.train.forgone", { name });
    if (talent !== "other" && baseOf(play, actor, pathOf(talent)) + points > HIGHEST_RANK)
      refuse("castlemourn.train.tooHigh", { most: HIGHEST_RANK });
    play.set(actor, "system.winter.training", split ? "other" : talent);
    const gained = talent === "other" ? "" : signed(play.add(actor, pathOf(talent), points));
    play.line({ text: say("castlemourn.train.trains", { name, talent: abilityName(talent) }), aside: gained });
  },
});
