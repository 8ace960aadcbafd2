import { sumBy } from "es-toolkit";
import type { Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { say, series, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import type { BoundSpirit, Mortal } from "../kinds/beings.ts";
import { servants } from "../spirits/service.ts";

/** Somewhere that mana can be drawn from. */
export interface Well {
  doc: Doc;
  path: string;
  label: Words;
  has: number;
}

const ownMana = (spirit: BoundSpirit): Well => ({
  doc: spirit,
  path: "system.pm.value",
  label: say("levar.mana.from", { name: spirit.name }),
  has: Math.max(0, spirit.system.pm.value),
});

export const personalMana = (mortal: Mortal): Well => ({
  doc: mortal,
  path: "system.pm.value",
  label: say("levar.mana.pm"),
  has: Math.max(0, mortal.system.pm.value),
});

export const spiritsMana = (world: World, master: Mortal): Well[] => servants(world, master, "mana").map(ownMana);

/**
 * In the order drawn on, with Personal Mana last since it is also the caster's defence.
 * A Casting Spirit has its own and its master's Personal Mana, and never the reserve or another spirit's.
 */
export function wellsOf(world: World, master: Mortal, castingSpirit?: BoundSpirit): Well[] {
  if (castingSpirit) return [ownMana(castingSpirit), personalMana(master)];
  const reserve = {
    doc: master,
    path: "system.reserve.value",
    label: say("levar.mana.reserve"),
    has: master.system.reserve.value,
  };
  return [...spiritsMana(world, master), reserve, personalMana(master)];
}

export const manaIn = (wells: readonly Well[]): number => sumBy(wells, ({ has }) => has);

/** What each well would give. */
export function draws(wells: readonly Well[], amount: number): (Well & { drawn: number })[] {
  return wells
    .map((well, index) => ({ ...well, drawn: Math.min(well.has, amount - manaIn(wells.slice(0, index))) }))
    .filter(({ drawn }) => drawn > 0);
}

export function describeDraws(wells: readonly Well[], amount: number): Words {
  return series(
    draws(wells, amount).map(({ drawn, label }) => series([drawn, label], " ")),
    ", ",
  );
}

export function requireMana(play: Play, wells: readonly Well[], needed: number): void {
  play.require(manaIn(wells) >= needed, "levar.mana.tooLittle", { needed, has: manaIn(wells) });
}

/** Returns where it came from, for the card. */
export function spendMana(play: Play, wells: readonly Well[], amount: number): Words {
  requireMana(play, wells, amount);
  for (const { doc, path, drawn } of draws(wells, amount)) play.take(doc, path, drawn);
  return describeDraws(wells, amount);
}
