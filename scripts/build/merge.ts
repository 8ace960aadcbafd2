import { isPlainObject } from "es-toolkit";
import { blaming, readJson } from "../files.ts";

export type Mapping = Record<string, unknown>;

function combine(ours: unknown, theirs: unknown, path: string[]): unknown {
  if (ours === undefined || ours === theirs) return theirs;
  if (Array.isArray(ours) && Array.isArray(theirs)) return ours.concat(theirs);
  if (!isPlainObject(ours) || !isPlainObject(theirs)) throw new Error(`"${path.join(".")}" is defined twice.`);
  const merged = new Map(Object.entries(ours));
  for (const [key, value] of Object.entries(theirs)) merged.set(key, combine(merged.get(key), value, [...path, key]));
  return Object.fromEntries(merged);
}

/** JSON files as one: mappings merge, lists join, and two different values for one key are an error. */
export function mergeFiles(files: string[]): Mapping {
  return files.reduce<Mapping>((merged, file) => {
    const next = readJson(file);
    return blaming(file, () => combine(merged, next, []) as Mapping);
  }, {});
}
