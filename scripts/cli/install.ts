import { attempt } from "es-toolkit";
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { SYSTEM_ID } from "../paths.ts";

/** People name the user data folder, the Data in it or the systems in that. */
function systemsFolder(folder: string): string {
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}. Name Foundry's user data folder.`);
  if (existsSync(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "systems") return folder;
  if (basename(folder) === "Data" || existsSync(join(folder, "systems"))) return join(folder, "systems");
  return join(folder, "Data", "systems");
}

/** A checkout, or a link to one, has our manifest too, but holds someone's work. */
function isBuiltCopy(folder: string): boolean {
  const has = (name: string) => existsSync(join(folder, name));
  const [, manifest] = attempt(() => JSON.parse(readFileSync(join(folder, "system.json"), "utf8")) as { id?: unknown });
  return lstatSync(folder).isDirectory() && manifest?.id === SYSTEM_ID && !has(".git") && !has("package.json");
}

/** Copies the built system into Foundry's data, and returns where. An earlier copy goes only once this one is in. */
export function install(dist: string, dataFolder: string): string {
  const target = join(systemsFolder(resolve(dataFolder)), SYSTEM_ID);
  const occupied = lstatSync(target, { throwIfNoEntry: false });
  if (occupied && !isBuiltCopy(target)) {
    throw new Error(`${target} is not an installed copy of Spirit & Rune, so it was left alone. Move it away first.`);
  }

  mkdirSync(dirname(target), { recursive: true });
  const staging = mkdtempSync(join(dirname(target), `.${SYSTEM_ID}-`));
  const [fresh, earlier] = [join(staging, "fresh"), join(staging, "earlier")];
  try {
    cpSync(dist, fresh, { recursive: true });
    if (occupied) renameSync(target, earlier);
    renameSync(fresh, target);
  } finally {
    if (existsSync(earlier) && !existsSync(target)) renameSync(earlier, target);
    rmSync(staging, { recursive: true });
  }
  return target;
}
