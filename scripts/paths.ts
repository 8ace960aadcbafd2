import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SYSTEM_ID = "spirit-and-rune";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const CACHE = join(ROOT, ".cache");
export const TABLE_CLIENT = join(ROOT, ".table", "client");
