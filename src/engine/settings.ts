import { Slot, type Rule } from "./rulebook.ts";
import type { Shape } from "./shape.ts";

/** A world setting: a flag, number, text or choice. Its words are `SR.settings.<id>.name` and `.hint`. */
export interface Setting<T = unknown> {
  id: string;
  shape: Shape<T>;
  reload?: boolean;
}

export const SETTINGS = new Slot<Setting>();

export function defineSetting<T>(setting: Setting<T>): Setting<T> & Rule {
  return SETTINGS.define(setting);
}
