import { attempt } from "es-toolkit";
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { SYSTEM_ID } from "../paths.ts";

const isEmpty = (folder: string): boolean => readdirSync(folder).length === 0;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** People name the user data folder, the Data in it, the systems in that, or our own folder there. */
function systemsFolder(folder: string): string {
  const advice = "Name Foundry's user data folder, the one that holds Config and Data.";
  if (!isFolder(folder)) throw new Error(`There is no folder ${folder}. ${advice}`);
  const has = (name: string) => isFolder(join(folder, name));
  if (has("Data")) return join(folder, "Data", "systems");
  if (basename(folder) === "systems") return folder;
  if (basename(dirname(folder)) === "systems" && basename(folder) === SYSTEM_ID) return dirname(folder);
  if (basename(folder) === "Data" || has("systems")) return join(folder, "systems");
  // An empty folder is one that Foundry is yet to be started on, unless it is inside Foundry's data.
  if (isEmpty(folder) && basename(dirname(folder)) !== "Data") return join(folder, "Data", "systems");
  throw new Error(`Foundry would not look for a system in ${folder}. ${advice}`);
}

/** A checkout has our manifest too, but holds someone's work. */
function isBuiltCopy(folder: string): boolean {
  const has = (name: string) => existsSync(join(folder, name));
  const [, manifest] = attempt(() => JSON.parse(readFileSync(join(folder, "system.json"), "utf8")) as { id?: unknown });
  return manifest?.id === SYSTEM_ID && !has(".git") && !has("package.json");
}

/** Copies the built system into Foundry's data, and returns where. An earlier copy goes only once this one is in. */
export function install(dist: string, dataFolder: string): string {
  // A shell leaves "~" as it is within quotes, which a path with spaces needs.
  const named = resolve(dataFolder.replace(/^~(?=$|[\\/])/, homedir));
  const target = join(systemsFolder(named), SYSTEM_ID);
  const occupied = lstatSync(target, { throwIfNoEntry: false });
  if (occupied && !(occupied.isDirectory() && (isEmpty(target) || isBuiltCopy(target)))) {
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
