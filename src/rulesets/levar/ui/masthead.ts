import { figure } from "../../../engine/figures.ts";
import { defineSheet, type Pool } from "../../../engine/sheet.ts";
import { say } from "../../../engine/words.ts";
import { FREE_SPIRIT, MORTAL, type Being } from "../rules/kinds/beings.ts";
import { natureName } from "../rules/spirits/service.ts";

const pm = ({ system }: Being): Pool => ({
  label: say("levar.mana.pm"),
  path: "system.pm.value",
  max: system.spirit.value,
  tone: "spirit",
});

const STATS = [
  ["spirit", "system.spirit.value"],
  ["maxSpirit", "system.spirit.max"],
  ["potence", "system.potence"],
  ["focus", "system.focus"],
  ["capacity", "system.capacity"],
  ["enchant", "system.enchant"],
] as const;

export const MASTHEADS = [
  defineSheet({
    sort: MORTAL,
    tabs: ["magic", "levarSpirits", "combat", "gear", "skills", "notes"],
    masthead: (world, mortal) => ({
      subtitle: mortal.system.title,
      pools: [
        { label: say("levar.stat.hits"), path: "system.hits.value", max: mortal.system.hits.max, tone: "harm" },
        pm(mortal),
        {
          label: say("levar.stat.reserve"),
          path: "system.reserve.value",
          max: mortal.system.reserve.max,
          tone: "rune",
        },
      ],
      stats: STATS.map(([id, path]) => ({
        label: say(`levar.stat.${id}`),
        path,
        total: id === "capacity" || id === "enchant" ? figure(world, mortal, path) : undefined,
      })),
    }),
  }),
  defineSheet({
    sort: FREE_SPIRIT,
    tabs: ["combat", "notes"],
    masthead: (_, spirit) => ({
      subtitle: natureName(spirit.system),
      pools: [pm(spirit)],
      stats: [{ label: say("levar.stat.spirit"), path: "system.spirit.value" }],
    }),
  }),
];
