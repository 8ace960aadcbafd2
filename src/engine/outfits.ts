import type { Doc } from "./kind.ts";
import { Slot, type Rule } from "./rulebook.ts";
import type { World } from "./world.ts";

/** What a new actor of a type is given, if it is made with no items of its own. */
export interface Outfit {
  type: string;
  items(world: World): Doc[];
}

const OUTFITS = new Slot<Outfit>();

export function defineOutfit(outfit: Outfit): Rule {
  return OUTFITS.define(outfit);
}

export function outfitOf(world: World, type: string): Doc[] {
  return world.book.all(OUTFITS).flatMap((outfit) => (outfit.type === type ? outfit.items(world) : []));
}
