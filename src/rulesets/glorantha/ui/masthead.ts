import { figure } from "../../../engine/figures.ts";
import { is, type Doc } from "../../../engine/kind.ts";
import { defineSheet, type Pool, type Stat } from "../../../engine/sheet.ts";
import { say, series, type Words } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { score } from "../rules/core/abilities.ts";
import { GOAL, MORTAL, SPIRIT, type Being } from "../rules/kinds/beings.ts";
import { CHARACTERISTICS } from "../rules/kinds/characteristics.ts";
import { CULT } from "../rules/kinds/cult.ts";
import { rollOrder } from "../rules/skills/roll.ts";

const TONES = { hp: "harm", mp: "spirit", dp: "rune" } as const;

function pools(world: World, actor: Doc, ...ids: (keyof typeof TONES)[]): Pool[] {
  return ids.map((id) => ({
    label: say(`fields.${id}`),
    path: `system.${id}.value`,
    max: figure(world, actor, `system.${id}.max`),
    tone: TONES[id],
  }));
}

function stats(world: World, being: Being): Stat[] {
  return CHARACTERISTICS.map((id) => ({
    label: say(`choices.characteristic.${id}`),
    path: `system.characteristics.${id}`,
    total: score(world, being, id),
    order: score(world, being, id) > 0 ? rollOrder(being, id) : undefined,
  }));
}

function standing(world: World, being: Being): Words {
  const cults = world
    .within(CULT, being)
    .map(({ name, system }) => say("sheet.rankOf", { rank: say(`choices.rank.${system.rank}`), cult: name }));
  return series([is(SPIRIT, being) && say(`choices.nature.${being.system.nature}`), being.system.species, ...cults]);
}

export const MASTHEADS = [
  defineSheet({
    sort: MORTAL,
    tabs: ["magic", "skills", "combat", "gear", "prayer", "notes"],
    masthead: (world, mortal) => ({
      subtitle: standing(world, mortal),
      pools: pools(world, mortal, "hp", "mp", "dp"),
      stats: stats(world, mortal),
    }),
  }),
  defineSheet({
    sort: SPIRIT,
    tabs: ["magic", "skills", "combat", "notes"],
    masthead: (world, spirit) => ({
      subtitle: standing(world, spirit),
      pools: pools(world, spirit, "mp"),
      stats: stats(world, spirit),
    }),
  }),
  defineSheet({ sort: GOAL, tabs: ["notes"], masthead: (world, goal) => ({ pools: pools(world, goal, "dp") }) }),
];
