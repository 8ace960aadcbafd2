import { followOn } from "../../engine/followers.ts";
import { kindIn, KINDS, type Kind } from "../../engine/kind.ts";
import { isCommitting } from "../commit.ts";
import { currentGame } from "../games.ts";
import { book } from "../system.ts";
import { afterUpdate } from "../v14.ts";

export const kindNamed = (type: unknown): Kind | undefined => kindIn(book(), String(type));

export type CreateDialog = (
  data?: object,
  createOptions?: object,
  options?: object,
  ...rest: unknown[]
) => Promise<never>;

/** The create dialog offers only the types of the game being played, unless its caller names others. */
export function withOfferedTypes(
  documentName: string,
  [data, createOptions, options, ...rest]: Parameters<CreateDialog>,
): Parameters<CreateDialog> {
  const kinds = book()
    .all(KINDS)
    .filter((kind) => kind.documentName === documentName);
  const types = kinds.flatMap((kind) => kind.types).filter((type) => type.startsWith(currentGame().id));
  return [data, createOptions, { types, ...options }, ...rest];
}

/** Adds to a hand edit whatever keeps step with it. */
export function addFollowers(
  uuid: string,
  saved: { type: string; system: object },
  changed: { system?: unknown },
): void {
  if (!changed.system || isCommitting(uuid)) return;
  const edited = afterUpdate(saved.system, changed.system);
  for (const [path, value] of Object.entries(followOn(book(), saved.type, saved.system, edited))) {
    foundry.utils.setProperty(changed, path, value);
  }
}
