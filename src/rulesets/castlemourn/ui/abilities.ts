import { order } from "../../../engine/action.ts";
import type { Order } from "../../../engine/card.ts";
import { defineSections, entry, type Row } from "../../../engine/sheet.ts";
import { say } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { explained, valueOf } from "../rules/core/d20.ts";
import { pathOf, ratingOf } from "../rules/core/ratings.ts";
import { roll } from "../rules/core/roll.ts";
import { COURTLY_SKILLS, opposite, TALENTS, VIRTUES, type Ability } from "../rules/kinds/abilities.ts";
import { CHARACTER, type Character } from "../rules/kinds/character.ts";

export const rollOrder = (actor: Character, ability: Ability): Order =>
  order(roll, { actor: actor.uuid, ability }, { ability });

function abilityRow(world: World, actor: Character, ability: Ability, typed = true): Row {
  const rating = ratingOf(world, actor, ability);
  const changed = rating.modifiers.length > 0;
  return {
    name: rating.label,
    detail: changed ? explained(rating) : undefined,
    entry: typed ? entry(actor, pathOf(ability), rating.label) : undefined,
    rating: changed || !typed ? String(valueOf(rating)) : undefined,
    order: rollOrder(actor, ability),
  };
}

export const ABILITY_SECTIONS = defineSections({
  sort: CHARACTER,
  tab: "skills",
  place: 10,
  build: (world, actor) => [
    {
      title: say("castlemourn.sheet.talents"),
      tone: "spirit",
      columns: true,
      entries: [entry(actor, "system.naturalTalent", say("castlemourn.sheet.naturalTalent"))],
      rows: TALENTS.map((talent) => abilityRow(world, actor, talent)),
    },
    { title: say("tabs.skills"), columns: true, rows: COURTLY_SKILLS.map((skill) => abilityRow(world, actor, skill)) },
    {
      title: say("castlemourn.sheet.traits"),
      columns: true,
      rows: VIRTUES.flatMap((trait) => [
        abilityRow(world, actor, trait),
        abilityRow(world, actor, opposite(trait), false),
      ]),
    },
  ],
});
