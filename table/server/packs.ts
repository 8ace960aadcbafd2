import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { pick } from "es-toolkit";
import type { PackMetadata, Source } from "../common/protocol.ts";

export interface Pack {
  metadata: PackMetadata;
  documents: Source[];
  index: Source[];
  folders: Source[];
}

/** Reads a copy, since LevelDB locks and rewrites the folder that it opens. */
export async function readPack(dist: string, metadata: PackMetadata): Promise<Pack> {
  const pack: Pack = { metadata, documents: [], index: [], folders: [] };
  const scratch = await mkdtemp(join(tmpdir(), "table-pack-"));
  const keep = (entry: object) => {
    const source = JSON.parse(
      JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value)),
    ) as Source;
    const isFolder = String(Reflect.get(entry, "_key")).startsWith("!folders!");
    (isFolder ? pack.folders : pack.documents).push(source);
    return Promise.resolve(false as const);
  };
  try {
    await cp(join(dist, metadata.path), join(scratch, "db"), { recursive: true });
    await extractPack(join(scratch, "db"), join(scratch, "out"), { transformEntry: keep });
  } finally {
    await rm(scratch, { recursive: true });
  }
  pack.index = pack.documents.map((source) => pick(source, ["_id", "name", "img", "type", "sort", "folder"]) as Source);
  return pack;
}
