import { order } from "../../../engine/action.ts";
import { effectRow } from "../../../engine/effect-rows.ts";
import { figure } from "../../../engine/figures.ts";
import { is, type Doc } from "../../../engine/kind.ts";
import { defineSections, type Row } from "../../../engine/sheet.ts";
import { bearerOf, parentOf } from "../../../engine/uuid.ts";
import { say, series, type Words } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import type { Castable } from "../rules/casting/castable.ts";
import { RUNNING_SPELL } from "../rules/casting/running-spell.ts";
import { chanceOf } from "../rules/core/rolls.ts";
import { BEING, MORTAL, type Being } from "../rules/kinds/beings.ts";
import { BINDABLE } from "../rules/kinds/binding.ts";
import { SPIRIT_CASTABLES } from "../rules/spirit/castables.ts";
import { loadOf } from "../rules/spirit/limits.ts";
import { damageOf, spiritAttempt, spiritCombat } from "../rules/spirit/spirit-combat.ts";
import { isSummons, PACT, RELEASE } from "../rules/spirit/ties.ts";
import { bindingButtons } from "./bindings.ts";
import { spellRow } from "./spell-row.ts";

function sourceOf({ item }: Castable): Words {
  const spirit = is(BINDABLE, item) ? item.system.spirit : null;
  if (!spirit) return "";
  if (spirit.nature === "inert") return item.name;
  const { name, characteristics, mp } = spirit;
  return series([name || item.name, say("sheet.spiritFigures", { pow: characteristics.pow, mp: mp.value })]);
}

function rowOf(world: World, being: Being, castable: Castable): Row {
  const { item } = castable;
  const holder = bearerOf(item.uuid);
  if (holder !== being.uuid)
    return { ...spellRow(world, being, castable, say("link.through", { name: world.name(holder) })), uuid: undefined };
  const row = spellRow(world, being, castable, sourceOf(castable));
  return is(BINDABLE, item) ? { ...row, menu: [...(row.menu ?? []), ...bindingButtons(world, item)] } : row;
}

/** The spirits that serve a being from outside its bindings: summoned, released, or living in an animal. */
function attendants(world: World, being: Doc): Row[] {
  const summonses = world.every(RUNNING_SPELL, being.uuid).filter(isSummons);
  return [...world.every(PACT), ...world.every(RELEASE), ...summonses].flatMap((effect) => {
    const spirit = effect.system.caster === being.uuid && world.find(BEING, parentOf(effect.uuid));
    if (!spirit) return [];
    return { ...effectRow(world, effect), img: spirit.img, name: series([world.name(spirit), effect.name]) };
  });
}

const magic = defineSections({
  sort: BEING,
  tab: "magic",
  place: 10,
  build(world, being) {
    const serving = attendants(world, being);
    return [
      {
        title: say("sheet.spiritMagic"),
        tone: "spirit",
        note: is(MORTAL, being) ? say("sheet.load", { ...loadOf(world, being) }) : undefined,
        rows: SPIRIT_CASTABLES.of(world, being).map((castable) => rowOf(world, being, castable)),
        empty: say("sheet.dropSpiritSpell"),
      },
      serving.length > 0 && { title: say("summon.attendants"), tone: "spirit", rows: serving },
    ];
  },
});

const combat = defineSections({
  sort: BEING,
  tab: "combat",
  place: 25,
  build(world, being) {
    const armour = figure(world, being, "system.bonus.spiritArmour");
    const row = {
      img: "systems/spirit-and-rune/icons/spirit/ghost-ally.svg",
      name: say("spiritCombat.title"),
      detail: say("spiritCombat.row", { damage: damageOf(world, being), armour }),
      rating: `${chanceOf(world, spiritAttempt(world, being))}%`,
      order: order(spiritCombat, { actor: being.uuid }, {}),
    };
    return [{ title: say("spiritCombat.section"), tone: "spirit", rows: [row] }];
  },
});

export const SPIRIT_SECTIONS = [magic, combat];
