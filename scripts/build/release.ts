import { zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { find, readJson, toJson, type Files } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";
import type { Manifest } from "./manifest.ts";

/** Foundry looks for updates at `manifest`, so on GitHub that points at the latest release, not at this one. */
function links(address: string, zipName: string) {
  if (!/^https?:\/\/\S+$/.test(address))
    throw new Error(`The release address must be a web address, not "${address}".`);
  // People also paste the manifest's own address, or the page of a GitHub release.
  const folder = address.replace(/\/(system\.json)?\/*$/, "").replace("/releases/tag/", "/releases/download/");
  return {
    manifest: `${folder.replace(/\/releases\/download\/[^/]+$/, "/releases/latest/download")}/system.json`,
    download: `${folder}/${zipName}`,
  };
}

/** The zip and the manifest to publish at `address`. With no address, the zip can only be unpacked by hand. */
export function releaseFiles(dist: string, address?: string): Files {
  const built = readJson(join(dist, "system.json")) as Manifest;
  const zipName = `${SYSTEM_ID}-${built.version}.zip`;
  const manifest = toJson({ ...built, ...(address ? links(address, zipName) : {}) });
  const contents = Object.fromEntries(find("**", dist).map((file) => [file, readFileSync(join(dist, file))]));
  return { "system.json": manifest, [zipName]: zipSync({ ...contents, "system.json": Buffer.from(manifest) }) };
}
