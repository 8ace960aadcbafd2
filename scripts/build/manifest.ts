import { find, readJson } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";
import { mergeFiles, type Mapping } from "./merge.ts";

export interface Pack extends Mapping {
  name: string;
  type: string;
}

export interface Manifest extends Mapping {
  version: string;
  packs: Pack[];
}

/** system.json with each ruleset's fragment merged in, at the package's version. */
export function readManifest(): Manifest {
  const manifest = mergeFiles(["system.json", ...find("src/rulesets/**/manifest.json")]);
  const { version } = readJson("package.json") as { version: string };
  const packs = (manifest.packs ?? []) as Pack[];
  const repeated = packs.find(({ name }, index) => packs.findIndex((pack) => pack.name === name) < index);
  if (repeated) throw new Error(`The pack "${repeated.name}" is declared twice.`);
  return {
    ...manifest,
    version,
    packs: packs.map((pack) => ({ ...pack, path: `packs/${pack.name}`, system: SYSTEM_ID })),
  };
}
