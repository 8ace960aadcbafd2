import { sumBy } from "es-toolkit";
import { figure } from "../../../../engine/figures.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { say, type Text } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { knownPower } from "../casting/power.ts";
import { isRenewed } from "../core/recovery.ts";
import type { BoundSpirit, Mortal } from "../kinds/beings.ts";
import { SPELL, type Spell, type SpellData, type Working } from "../kinds/spells.ts";
import { holderOf, whyIdle } from "../spirits/service.ts";

export const fillsCapacity = ({ tradition }: SpellData): boolean => tradition === "mystic" || tradition === "common";

/** The room that a spell takes in a Spell Spirit, or in its caster if it counts against Capacity. */
export function sizeIn(holder: BoundSpirit | undefined, spell: SpellData): number {
  return holder || fillsCapacity(spell) ? Math.max(1, knownPower(spell)) : 0;
}

/** A caster has their Capacity for spells, and a Spell Spirit its Spirit. */
export function roomIn(world: World, master: Mortal, holder?: BoundSpirit): { used: number; most: number } {
  const held = world.within(SPELL, master).filter((spell) => holderOf(world, master, spell) === holder);
  return {
    used: sumBy(held, ({ system }) => sizeIn(holder, system)),
    most: holder ? holder.system.spirit.value : figure(world, master, "system.capacity"),
  };
}

export function requireRoom(play: Play, master: Mortal, holder: BoundSpirit | undefined, needed: number): void {
  const { used, most } = roomIn(play, master, holder);
  const data = { name: play.name(holder ?? master), needed, free: Math.max(0, most - used) };
  play.require(
    needed <= 0 || used + needed <= most,
    holder ? "levar.learn.spiritFull" : "levar.learn.noCapacity",
    data,
  );
}

/** Why a known spell cannot be cast just now. */
export function whyBarred(world: World, caster: Mortal, spell: Spell): Text | undefined {
  const { tradition, usedAt } = spell.system;
  if (tradition === "god")
    return isRenewed(usedAt, world.now) ? undefined : say("levar.cast.usedToday", { item: spell.name });
  const holder = holderOf(world, caster, spell);
  const { used, most } = roomIn(world, caster, holder);
  if (used > most && sizeIn(holder, spell.system))
    return say("levar.learn.overfull", { name: world.name(holder ?? caster), used, most });
  return holder && whyIdle(world, caster, holder);
}

export function requireUsable(play: Play, caster: Mortal, spell: Spell): void {
  play.relied.add(spell.uuid);
  play.forbid(whyBarred(play, caster, spell));
}

function spellThatDoes(world: World, caster: Mortal, type: Working["type"]): Spell | undefined {
  return world.within(SPELL, caster).find(({ system }) => system.working.type === type);
}

/** Refuses unless the caster can cast Ritual, or Teach Spell. */
export function needSpellThatDoes(play: Play, caster: Mortal, type: "ritual" | "teach"): Spell {
  const spell = spellThatDoes(play, caster, type) ?? refuse(`levar.learn.lacks.${type}`, { name: play.name(caster) });
  requireUsable(play, caster, spell);
  return spell;
}
