import { attempt } from "es-toolkit";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const ADVICE = "Name Foundry's user data folder: spirit-and-rune install FOLDER";

/** From https://foundryvtt.com/article/user-data/, in Foundry's order of preference. */
function usualPlaces(): string[] {
  const home = homedir();
  if (process.platform === "win32") return [process.env.LOCALAPPDATA ?? join(home, "AppData", "Local")];
  if (process.platform === "darwin") return [join(home, "Library", "Application Support")];
  return [join(home, ".local", "share"), home, "/local"];
}

/** Foundry's user data folder. If the user has moved it, the options in the usual place say where to. */
export function usualDataFolder(): string {
  const places = usualPlaces().map((place) => join(place, "FoundryVTT"));
  const folder = places.find((place) => existsSync(place));
  if (!folder) {
    throw new Error(`Foundry has no data in ${places.join(" or ")}. ${ADVICE}`);
  }
  const options = join(folder, "Config", "options.json");
  if (!existsSync(options)) return folder;
  const [error, saved] = attempt(() => JSON.parse(readFileSync(options, "utf8")) as { dataPath?: string | null });
  if (error) throw new Error(`${options} cannot be read. ${ADVICE}`, { cause: error });
  return saved?.dataPath ?? folder;
}
