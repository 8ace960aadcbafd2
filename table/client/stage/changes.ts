import { Hooks } from "../core/index.ts";

export type Change = "create" | "update" | "delete";

const CHANGES: Change[] = ["create", "update", "delete"];

/** Calls back after any document of the named kinds is created, updated or deleted, by anyone. */
export function onChange(documentNames: string[], listener: (document: never, change: Change) => void): void {
  for (const name of documentNames) {
    for (const change of CHANGES) {
      Hooks.on(`${change}${name}`, (document: never) => {
        listener(document, change);
      });
    }
  }
}
