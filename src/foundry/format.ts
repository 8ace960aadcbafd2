import { formatOf } from "../engine/migrations.ts";
import { book, SYSTEM } from "./system.ts";
import { settings } from "./v14.ts";

/** The format that the world was last saved in. 0 is a world that we have not yet opened. */
export const savedFormat = (): number => Number(settings().get(SYSTEM, "format"));

export const isFromNewerRelease = (): boolean => savedFormat() > formatOf(book());

export const awaitsUpgrade = (): boolean => savedFormat() > 0 && savedFormat() < formatOf(book());

export function registerFormat(): void {
  settings().register(SYSTEM, "format", { scope: "world", config: false, type: Number, default: 0 });
}

export async function recordFormat(): Promise<void> {
  await settings().set(SYSTEM, "format", formatOf(book()));
}
