import { Rulebook, type Rule } from "../engine/rulebook.ts";

export const SYSTEM = "spirit-and-rune";

let installed = new Rulebook([]);

/** The rules of every game. */
export const book = (): Rulebook => installed;

export function installRules(rules: readonly Rule[]): void {
  installed = new Rulebook(rules);
}
