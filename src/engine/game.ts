import type { Doc } from "./kind.ts";
import { Slot, type Rule, type Rulebook } from "./rulebook.ts";
import type { Words } from "./words.ts";

/** One of the games. Its id starts the names of its document types, and it is named at `SR.choices.game.<id>`. */
export interface Game {
  id: string;
  roundSeconds: number;
  /** A calendar in the form of Foundry's `worldCalendarConfig`. Without one, Foundry's own is kept. */
  calendar?: object;
  /** The date in the game's own words. */
  date?(time: number): Words;
}

export const GAMES = new Slot<Game>();

export function defineGame(game: Game): Game & Rule {
  return GAMES.define(game);
}

export function gameOf(book: Rulebook, doc: Pick<Doc, "type">): Game | undefined {
  return book.all(GAMES).find(({ id }) => (doc.type as string | undefined)?.startsWith(id));
}
