import { identifierOf } from "../../../../../engine/identifier.ts";
import { is, type Doc, type Sort } from "../../../../../engine/kind.ts";
import { isPattern } from "../../../../../engine/presence.ts";
import { say, type Words } from "../../../../../engine/words.ts";
import type { World } from "../../../../../engine/world.ts";
import { MORTAL, type Mortal } from "../../kinds/beings.ts";
import type { Spell } from "../../kinds/spells.ts";

export const isAnimal = (doc: Doc | undefined): doc is Mortal => is(MORTAL, doc) && !doc.system.characteristics.int;

/** A species in the singular and in whatever its plural may be. */
function formsOf(species: string): [string, ...string[]] {
  const one = identifierOf(species).replace(/-spirits?$/, "");
  return [one, `${one}s`, `${one}es`, one.replace(/fe?$/, "ves"), one.replace(/y$/, "ies")];
}

/** "Fire spirits" and "fire" are one species, and so are "Wolves" and "wolf". */
export function sameSpecies(one: string, other: string): boolean {
  const [ones, others] = [formsOf(one), formsOf(other)];
  return !!ones[0] && (ones.includes(others[0]) || others.includes(ones[0]));
}

/** The species that a part names, or else its spell's "(type)". */
export const speciesOf = (part: { species: string }, spell: Spell): string => part.species || spell.variant;

export const speciesWords = (part: { species: string }, spell: Spell): Words =>
  speciesOf(part, spell) || say("summon.chosenType");

/** What a summons can bring a copy of: the world's own unlinked actors first, then the compendium's. */
export function patternsOf<S extends { species: string }>(world: World, sort: Sort<S>, species: string): Doc<S>[] {
  const all = [...world.every(sort).filter(isPattern), ...world.catalogue(sort)];
  return all.filter(({ system }) => sameSpecies(system.species, species));
}
