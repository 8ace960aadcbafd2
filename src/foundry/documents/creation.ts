import { KINDS, type Kind } from "../../engine/kind.ts";
import { currentGame } from "../games.ts";
import { book } from "../system.ts";

export const kindNamed = (type: unknown): Kind | undefined =>
  book()
    .all(KINDS)
    .find((kind) => kind.types.includes(String(type)));

/** The types that the create dialog offers: those of the game being played. */
export function offeredTypes(documentName: string): string[] {
  const kinds = book()
    .all(KINDS)
    .filter((kind) => kind.documentName === documentName);
  return kinds.flatMap((kind) => kind.types).filter((type) => type.startsWith(currentGame().id));
}
