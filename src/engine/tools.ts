import { Slot, type Rule } from "./rulebook.ts";
import type { Words } from "./words.ts";

/** A window of a game's own, which the GM opens from the Items sidebar. It loads its code when first opened. */
export interface Tool {
  game: string;
  label: Words;
  open(): Promise<void>;
  /** Functions that it adds to `game.system.api`. */
  api?: Record<string, unknown>;
}

export const TOOLS = new Slot<Tool>();

export function defineTool(tool: Tool): Rule {
  return TOOLS.define(tool);
}
