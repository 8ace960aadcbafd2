import type { Doc } from "./kind.ts";

/** Foundry's levels of ownership. */
export const [LIMITED, OBSERVER, OWNER] = [1, 2, 3];

/** Each user's level by their id, and everyone else's under `default`. */
export const ownershipOf = (doc: Doc | undefined): Record<string, number> =>
  (doc?.ownership ?? {}) as Record<string, number>;
