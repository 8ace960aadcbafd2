import { identifierOf } from "../../../../../engine/identifier.ts";
import { is, type Doc, type Sort } from "../../../../../engine/kind.ts";
import { say, type Words } from "../../../../../engine/words.ts";
import type { World } from "../../../../../engine/world.ts";
import { MORTAL, type Mortal } from "../../kinds/beings.ts";
import type { Spell } from "../../kinds/spells.ts";
import { isPattern } from "../presence.ts";

export const isAnimal = (doc: Doc | undefined): doc is Mortal => is(MORTAL, doc) && !doc.system.characteristics.int;

/** "Fire spirits" and "fire" are one species. */
const keyOf = (species: string): string => identifierOf(species).replace(/-spirits?$|s$/, "");

export const sameSpecies = (one: string, other: string): boolean => keyOf(one) === keyOf(other);

/** The species that a part names, or else its spell's "(type)". */
export const speciesOf = (part: { species: string }, spell: Spell): string => part.species || spell.variant;

export const speciesWords = (part: { species: string }, spell: Spell): Words =>
  speciesOf(part, spell) || say("summon.chosenType");

/** What a summons can bring a copy of: the world's own unlinked actors first, then the compendium's. */
export function patternsOf<S extends { species: string }>(world: World, sort: Sort<S>, species: string): Doc<S>[] {
  const all = [...world.every(sort).filter(isPattern), ...world.catalogue(sort)];
  return all.filter(({ system }) => system.species && sameSpecies(system.species, species));
}
