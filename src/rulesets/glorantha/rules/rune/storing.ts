import { pick } from "es-toolkit";
import type { Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { gapTo, requireTouch } from "../../../../engine/reach.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { fill, group, ref, type Values } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { rollAndPay } from "../casting/cast.ts";
import { checkMeans } from "../casting/check.ts";
import { CAST_INPUT, planCast } from "../casting/plan.ts";
import { succeeded } from "../core/d100.ts";
import { MORTAL } from "../kinds/beings.ts";
import type { CultItem } from "../kinds/cult-item.ts";
import { RUNE_SPELL } from "../kinds/spells.ts";
import { runesOf } from "./affinities.ts";
import { isCultItem, putIn } from "./cult-items.ts";
import { cultOf } from "./cults.ts";
import { loose } from "./loose.ts";

/** The cast that puts a Rune spell into a cult item, whoever holds it. */

const MEANS = ["actor", "spell", "level", "way", "rollBoost", "pressure", "modifier", "aids"] as const;

/** With no `item`, the target is asked to hold one out. */
export const STORE_INPUT = { ...pick(CAST_INPUT, [...MEANS, "targets", "target"]), item: ref() };

export type StoreInput = Values<typeof STORE_INPUT>;

export function planStoring(world: World, input: StoreInput) {
  const mortal = world.need(MORTAL, input.actor);
  const own = world.owned(RUNE_SPELL, mortal, input.spell);
  const plan = planCast(world, fill(group(CAST_INPUT), { ...pick(input, MEANS), spell: own.uuid, mp: 0 }));
  const system = { ...own.system, runes: runesOf(plan.cast.spell), level: plan.levels, reusable: false, spent: 0 };
  const spell = { type: own.type, name: own.name, img: own.img, system };
  return { mortal, plan, spell, calm: !input.pressure && !world.source.turnOf(mortal.uuid) };
}

export type Storing = ReturnType<typeof planStoring>;

export function checkStoring(play: Play, { mortal, plan }: Storing, holder: Doc): void {
  checkMeans(play, plan);
  play.require(cultOf(play, mortal, plan.cast.cult)?.system.rank !== "lay", "cultItem.layMember", {
    name: play.name(mortal),
  });
  const gap = gapTo(play, mortal, holder);
  requireTouch(play, gap, say("cast.outOfTouch", { metres: Math.round(gap?.metres ?? 0) }));
}

/** Why the item cannot take a spell of so many levels. */
export function unfitFor(item: CultItem, levels: number) {
  if (!isCultItem(item)) return say("cultItem.notEnchanted", { item: item.name });
  const count = item.system.mostLevels;
  return levels > count ? say("cultItem.tooSmall", { item: item.name, count, levels }) : undefined;
}

export function checkFit(item: CultItem, levels: number): void {
  const why = unfitFor(item, levels);
  if (why) refuse(why.key, why.data);
}

export async function castInto(play: Play, { mortal, plan, spell, calm }: Storing, item: CultItem): Promise<void> {
  const { outcome } = await rollAndPay(play, plan, calm);
  if (succeeded({ outcome })) putIn(play, item, spell, mortal);
  else if (outcome === "fumble") await loose(play, mortal, item, spell, plan.way);
}
