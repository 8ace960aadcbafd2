import { gameOf } from "./game.ts";
import type { Doc } from "./kind.ts";
import type { Play } from "./play.ts";
import { GM_ONLY, say } from "./words.ts";
import type { World } from "./world.ts";

export function isOfOtherGame(world: World, actor: Doc, target: Doc): boolean {
  return gameOf(world.book, actor) !== gameOf(world.book, target);
}

/** The games have no exchange rate, so magic that crosses between them is paid for and left to the GM. */
export function leaveToGM(play: Play, target: Doc): void {
  const name = play.name(target);
  play.line({ text: say("card.leftToGM", { name }) });
  const game = say(`choices.game.${gameOf(play.book, target)?.id ?? "none"}`);
  play.line({ text: say("card.otherGame", { name, game }), audience: GM_ONLY });
}
