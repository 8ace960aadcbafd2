import { uniq } from "es-toolkit";
import { defineAction } from "../../../../engine/action.ts";
import { nameOptions, select, type Field, type Figure } from "../../../../engine/form.ts";
import { choice, ref, type Values } from "../../../../engine/shape.ts";
import { percent, say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { ABILITIES, ABILITY_SET, isOneOf, TRAITS } from "../kinds/abilities.ts";
import { CHARACTER, type Character } from "../kinds/character.ts";
import { MAGIC } from "../kinds/effects.ts";
import { temptMadness } from "../spells/curses.ts";
import { explained, GM_MODIFIER, modified, oddsOf, rollTest, valueOf, type Rating } from "./d20.ts";
import { directedAt, ratingOf } from "./ratings.ts";

const INPUT = { actor: ref(), ability: choice(ABILITY_SET, ABILITIES), ...GM_MODIFIER.input, towards: ref() };
const img = "systems/spirit-and-rune/icons/plain/dice-twenty-faces-twenty.svg";

function attemptOf(world: World, actor: Character, { ability, modifier, towards }: Values<typeof INPUT>): Rating {
  const directed = isOneOf(TRAITS, ability) ? directedAt(world, actor, ability, towards) : [];
  return modified(ratingOf(world, actor, ability), ...directed, ...GM_MODIFIER.of(world, modifier));
}

export const skillFigures = (rating: Rating): Figure[] => [
  { value: valueOf(rating), label: rating.label },
  { value: percent(oddsOf(valueOf(rating))), label: say("castlemourn.roll.toSucceed") },
];

function towardsField(world: World, actor: Character, { ability, towards }: Values<typeof INPUT>): Field | false {
  const known = world.within(MAGIC, actor).flatMap(({ system }) => system.directed.map((each) => each.towards));
  const people = uniq(known).filter(
    (person) => isOneOf(TRAITS, ability) && directedAt(world, actor, ability, person).length,
  );
  const options = nameOptions(world, people);
  const anyone = { value: "", label: say("castlemourn.roll.anyoneElse") };
  return people.length > 0 && select("towards", say("castlemourn.roll.towards"), towards, [anyone, ...options]);
}

export const roll = defineAction({
  id: "castlemourn.roll",
  input: INPUT,
  form(world, input) {
    const actor = world.need(CHARACTER, input.actor);
    const rating = attemptOf(world, actor, input);
    return {
      title: rating.label,
      subtitle: world.name(actor),
      img,
      note: rating.modifiers.length ? explained(rating) : undefined,
      fields: [towardsField(world, actor, input), GM_MODIFIER.field(world, input.modifier)],
      figures: skillFigures(rating),
      choices: [{ label: say("castlemourn.roll.roll") }],
    };
  },
  async run(play, input) {
    const actor = play.need(CHARACTER, input.actor);
    const rating = attemptOf(play, actor, input);
    play.begin({ of: actor.uuid, title: rating.label, subtitle: play.name(actor), img });
    temptMadness(play, actor, input.ability, await rollTest(play, actor, "ability", rating));
  },
});
