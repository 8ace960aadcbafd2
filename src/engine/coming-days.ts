import { Slot } from "./rulebook.ts";
import type { Words } from "./words.ts";
import type { World } from "./world.ts";

/** Days to look forward to, such as the holy days of the cults in play. They must be the viewer's to know. */
export const COMING_DAYS = new Slot<{ game: string; days(world: World): { name: Words; at: number }[] }>();
