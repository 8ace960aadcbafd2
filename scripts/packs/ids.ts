import { createHash } from "node:crypto";
import type { Mapping } from "../build/merge.ts";

/** The fields of a document that hold embedded documents. */
const EMBEDDED = ["items", "effects", "pages", "results"];

/** A Foundry id that depends on nothing but `name`, so that links outlive a release. */
export function stableId(name: string): string {
  return createHash("sha256").update(name).digest("base64").replace(/[+/]/g, "").slice(0, 16);
}

function mapEmbedded(document: Mapping, change: (child: Mapping, field: string) => Mapping): Mapping {
  const changed = { ...document };
  for (const field of EMBEDDED) {
    const children = document[field];
    if (Array.isArray(children)) changed[field] = children.map((child: Mapping) => change(child, field));
  }
  return changed;
}

/**
 * Gives an id to each document embedded in the entry `ref`, and lists the ids by slug. One without a slug goes by that
 * of the entry it uses, or else by its name, and is numbered if that is taken.
 */
export function identifyEmbedded(source: Mapping, ref: string): { source: Mapping; ids: Map<string, string> } {
  const ids = new Map<string, string>();

  function identify(child: Mapping, field: string): Mapping {
    const { slug, ...rest } = child as { slug?: string; use?: string; name?: string };
    if (slug && ids.has(slug)) throw new Error(`The slug "${slug}" is taken by an earlier entry.`);
    const wanted = slug ?? rest.use?.split("/")[1] ?? rest.name ?? field;
    let free = wanted;
    for (let count = 2; ids.has(free); count++) free = `${wanted}-${String(count)}`;
    const _id = stableId(`${ref}/${free}`);
    ids.set(free, _id);
    return { ...mapEmbedded(rest, identify), _id };
  }

  return { source: mapEmbedded(source, identify), ids };
}

/** Says which Foundry the data is for. Without it, the server runs every migration that it has on the document. */
export function withVersion(document: Mapping, coreVersion: string): Mapping {
  return { ...mapEmbedded(document, (child) => withVersion(child, coreVersion)), _stats: { coreVersion } };
}

/** Adds the database keys, without which the CLI skips a document in silence. */
export function withKeys(document: Mapping, collection: string, parentIds: string[] = []): Mapping {
  const ids = [...parentIds, document._id as string];
  const keyed = mapEmbedded(document, (child, field) => withKeys(child, `${collection}.${field}`, ids));
  return { ...keyed, _key: `!${collection}!${ids.join(".")}` };
}
