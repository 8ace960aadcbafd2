import { uniq } from "es-toolkit";
import { actorOptions, nameOptions, optionsOf, select, several, stepper, type Field } from "../../../../engine/form.ts";
import type { Play } from "../../../../engine/play.ts";
import { ask, defineQuestion } from "../../../../engine/questions.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { fill, group } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { isAwake } from "../core/health.ts";
import { checkTargets } from "../core/targets.ts";
import { ABILITY_SET, TRAITS } from "../kinds/abilities.ts";
import { CHARACTER, type Character } from "../kinds/character.ts";
import { checkNotOnSelf } from "./check.ts";
import { disperses, type Spellcast } from "./spellcast.ts";
import { canBuyAnything, spend, SPENDING, surplusOf, type Spent } from "./spending.ts";
import { DURATION_NAMES, DURATIONS, MANA_PER_TARGET, MOST_HEADS } from "./tables.ts";
import { takeEffect } from "./take-effect.ts";

/** A card has no room for a whole village, so beyond this many it lists only those who were targeted. */
const MOST_BYSTANDERS = 12;

function targetFields(world: World, cast: Spellcast, spent: Spent): (Field | false)[] {
  const [first, ...aimed] = cast.targets;
  const bystanders = actorOptions(world).map(({ value }) => value);
  const others = uniq([...aimed, ...(bystanders.length <= MOST_BYSTANDERS ? bystanders : [])]).filter(
    (uuid) => uuid !== first && (uuid !== cast.caster || cast.spell.castOn === "anyone"),
  );
  return [
    others.length > 0 &&
      several("also", say("castlemourn.surplus.also"), spent.cast.targets.slice(1), nameOptions(world, others)),
    stepper(
      "others",
      say("castlemourn.surplus.others"),
      spent.others,
      0,
      MOST_HEADS - 1,
      say("castlemourn.surplus.prices"),
    ),
  ];
}

function fieldsOf(world: World, cast: Spellcast, spent: Spent): (Field | false)[] {
  const surplus = surplusOf(cast);
  const durations = DURATION_NAMES.filter((value) => DURATIONS[value].cost <= surplus).map((value) => ({
    value,
    label: say("castlemourn.surplus.priced", {
      what: say(`choices.castlemourn.duration.${value}`),
      cost: DURATIONS[value].cost,
    }),
  }));
  const extras = cast.spell.extras.map(({ label, manaEach, mostSteps }, index) => {
    const most = Math.min(mostSteps, Math.floor(surplus / manaEach));
    const hint = say("castlemourn.surplus.each", { cost: manaEach });
    return most > 0 && stepper(`steps.${index}`, label, spent.cast.steps[index] ?? 0, 0, most, hint);
  });
  const more = surplus >= MANA_PER_TARGET;
  const traits = optionsOf(
    ABILITY_SET,
    TRAITS.filter((trait) => !cast.traits.includes(trait)),
  );
  return [
    cast.spell.lasting === "timed" &&
      durations.length > 1 &&
      select("duration", say("castlemourn.surplus.duration"), spent.duration, durations),
    ...extras,
    more &&
      cast.traits.length > 0 &&
      several("traits", say("castlemourn.surplus.traits"), spent.cast.traits.slice(1), traits),
    ...(more && !cast.fixedTargets ? targetFields(world, cast, spent) : []),
  ];
}

export const surplusQuestion = defineQuestion({
  id: "castlemourn.surplus",
  answer: SPENDING,
  form(world, cast: Spellcast, answer) {
    const spent = spend(cast, answer);
    const left = cast.rolled - spent.mana;
    return {
      title: say("castlemourn.surplus.title", { surplus: surplusOf(cast) }),
      fields: fieldsOf(world, cast, spent),
      figures: [
        { value: spent.mana - cast.cost, label: say("castlemourn.surplus.spent") },
        { value: left, label: say("castlemourn.surplus.left"), strong: true },
      ],
      warnings: [left < 0 && say("castlemourn.surplus.overspent", { mana: spent.mana, rolled: cast.rolled })],
      choices: [{ label: say("castlemourn.surplus.release") }],
    };
  },
  async run(play, cast: Spellcast, answer) {
    if (disperses(play, cast)) return;
    const spent = spend(cast, answer);
    checkTargets(
      play,
      spent.cast.targets.filter((uuid) => !cast.targets.includes(uuid)),
    );
    checkNotOnSelf(spent.cast);
    if (spent.mana > cast.rolled) refuse("castlemourn.surplus.overspent", { mana: spent.mana, rolled: cast.rolled });
    play.begin({ of: cast.caster, title: cast.name });
    const caster = play.need(CHARACTER, cast.caster);
    if (isAwake(play, caster)) await takeEffect(play, spent);
    else play.line({ text: say("castlemourn.slow.broken", { name: play.name(caster) }) });
  },
});

/** Asks how the surplus is spent, unless it is too small to buy anything. */
export async function offerSurplus(play: Play, cast: Spellcast, caster: Character): Promise<void> {
  if (canBuyAnything(cast)) ask(play, surplusQuestion, caster, cast);
  else await takeEffect(play, spend(cast, fill(group(SPENDING))));
}
