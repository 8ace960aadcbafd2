import type { Head } from "../../../../engine/card.ts";
import type { Play } from "../../../../engine/play.ts";
import type { World } from "../../../../engine/world.ts";
import { requireAble } from "../core/body.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";
import { SPELL, type Spell } from "../kinds/spells.ts";
import { requireUsable } from "../learning/knowledge.ts";

/** The opening of Enchant and Conjure, which are cast by rules of their own. */

interface OwnSpell {
  caster: Mortal;
  spell: Spell;
}

export function ownSpell(world: World, input: { actor: string; spell: string }): OwnSpell & { head: Head } {
  const caster = world.need(MORTAL, input.actor);
  const spell = world.owned(SPELL, caster, input.spell);
  const head: Head = {
    of: caster.uuid,
    title: spell.name,
    subtitle: world.name(caster),
    img: spell.img,
    tone: "spirit",
  };
  return { caster, spell, head };
}

export function beginOwnSpell(play: Play, input: { actor: string; spell: string }): OwnSpell {
  const { caster, spell, head } = ownSpell(play, input);
  play.begin(head);
  requireAble(play, caster);
  requireUsable(play, caster, spell);
  return { caster, spell };
}
