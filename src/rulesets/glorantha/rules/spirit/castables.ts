import type { Doc } from "../../../../engine/kind.ts";
import { say, type Text } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { CASTABLES, type Castable, type Way } from "../casting/castable.ts";
import { characteristicRoll, scoreRoll } from "../core/abilities.ts";
import { poolOf } from "../core/magic-points.ts";
import type { Being } from "../kinds/beings.ts";
import { BINDABLE, type Binding, type BoundSpirit } from "../kinds/binding.ts";
import { SPIRIT_SPELL } from "../kinds/spells.ts";
import { loadOf, overload, type Load } from "./limits.ts";

type Known = Omit<BoundSpirit["spells"][number], "type">;

function ownWay(world: World, being: Being): Way {
  const [ability, pool] = [characteristicRoll(world, being, "pow"), poolOf(world, being)];
  return {
    id: "own",
    label: say("spirit.way", { name: world.name(being), pow: ability.base / 5, mp: pool.value }),
    ability,
    pool,
  };
}

/** Whose POW and MP may be used: never one's POW with the other's MP. */
function waysOf(
  world: World,
  own: Way,
  binding: Binding,
  { name, nature, characteristics: { pow } }: BoundSpirit,
): Way[] {
  const pool = poolOf(world, binding);
  const label = say("spirit.way", { name: name || binding.name, pow, mp: pool.value });
  const its = { id: "spirit", label, ability: scoreRoll("pow", pow), borrowed: true, pool };
  return { inert: [own], natural: [own, its], sentient: [its] }[nature];
}

function castable(key: string, item: Doc, { name, img, system: spell }: Known, ways: Way[], barred?: Text): Castable {
  const most = spell.variable ? Math.max(spell.level, spell.baseLevel) : spell.baseLevel;
  return { key, item, name, img, school: "spirit", spell, most, variable: spell.variable, ways, barred };
}

function barOf(load: Load, binding: Binding, spirit: BoundSpirit): Text | undefined {
  return binding.system.carried === "stored" ? say("spirit.stored", { binding: binding.name }) : overload(load, spirit);
}

/** A being casts the spells of the spirits that it carries, and a free spirit its own. */
export const SPIRIT_CASTABLES = CASTABLES.define({
  of(world: World, being: Being): Castable[] {
    const own = ownWay(world, being);
    const load = loadOf(world, being);
    const bound = world.within(BINDABLE, being).flatMap((binding) => {
      const { spirit } = binding.system;
      if (!spirit) return [];
      const [ways, barred] = [waysOf(world, own, binding, spirit), barOf(load, binding, spirit)];
      return spirit.spells.map((known, index) => castable(`${binding.uuid}#${index}`, binding, known, ways, barred));
    });
    return [...world.within(SPIRIT_SPELL, being).map((spell) => castable(spell.uuid, spell, spell, [own])), ...bound];
  },
});
