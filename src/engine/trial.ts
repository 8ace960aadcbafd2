import type { Order } from "./card.ts";
import type { Doc } from "./kind.ts";
import { Slot } from "./rulebook.ts";
import type { World } from "./world.ts";

/** A game's part in the self-check: a spell that one scratch actor is sure to put on another. */
export interface Trial {
  game: string;
  /** Foundry's creation data for the two actors, without their names. */
  actors(world: World): Record<"caster" | "target", Record<string, unknown>>;
  order(caster: string, target: string): Order;
  /** Figures that the spell changes, and what they must come to. */
  figures(world: World, caster: Doc, target: Doc): number[];
  expected: number[];
}

export const TRIALS = new Slot<Trial>();
