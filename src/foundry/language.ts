import { phrase, say, type Words } from "../engine/words.ts";
import { me } from "./viewer.ts";

/** The key as Foundry's language file has it. */
export const fullKey = (key: string): string => (key.startsWith("/") ? key.slice(1) : `SR.${key}`);

export const translate = (key: string): string => game.i18n.localize(fullKey(key));

/** Words as this client's user may read them, in plain text. */
export const read = (words: Words): string => phrase(words, me(), translate);

export const t = (key: string, data?: Record<string, Words>): string => read(say(key, data));

/** Notifications are markup, and our words hold users' text. */
export function warn(words: Words): void {
  ui.notifications.warn(foundry.utils.escapeHTML(read(words)));
}

export function inform(words: Words): void {
  ui.notifications.info(foundry.utils.escapeHTML(read(words)));
}
