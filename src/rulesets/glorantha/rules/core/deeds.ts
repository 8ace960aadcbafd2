import { figure } from "../../../../engine/figures.ts";
import type { Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { Slot } from "../../../../engine/rulebook.ts";
import { isConscious } from "./health.ts";

/** Something that takes up a being's turn or attention. */
export interface Deed {
  actor: Doc;
  kind: "cast" | "attack" | "concentrate" | "ritual" | "other";
  /** The identifier of the spell that is cast. */
  spell?: string;
}

/** Rules that follow any deed, as one action a turn and the interrupting of a prayer do. */
export const DEEDS = new Slot<{ run(play: Play, deed: Deed): Promise<void> | void }>();

export function requireConscious(play: Play, actor: Doc): void {
  play.require(isConscious(play, actor), "health.cannotAct", { name: play.name(actor) });
}

/** The confused may do nothing hostile. */
export function requireClearHead(play: Play, actor: Doc): void {
  play.require(figure(play, actor, "system.bonus.confused") <= 0, "cast.confused", { name: play.name(actor) });
}

export async function doDeed(play: Play, deed: Deed): Promise<void> {
  for (const rule of play.book.all(DEEDS)) await rule.run(play, deed);
}
