import type { Doc } from "./kind.ts";
import type { World } from "./world.ts";

/** Everyone is their own ally, and the neutral have no other. */
export function areAllies({ source }: World, one: Pick<Doc, "uuid">, other: Doc): boolean {
  const side = source.sideOf(one.uuid);
  return one.uuid === other.uuid || (side !== "neutral" && side === source.sideOf(other.uuid));
}
