import { attempt, once } from "es-toolkit";
import { KINDS } from "../engine/kind.ts";
import { isPacked, parentOf } from "../engine/uuid.ts";
import { book, SYSTEM } from "./system.ts";
import { live, type Live } from "./v14.ts";

const WORLD_UUID = /^[A-Za-z]+\.\w{16}(\.[A-Za-z]+\.\w{16})*$/;

/** Foundry forgets a compendium's documents after a while, and the rules cannot wait for them. */
const packed = new Map<string, Live>();
const shippedByType = new Map<string, string[]>();

/** Foundry throws at a path that cannot exist, and a token's own actor becomes one when the token is linked. */
function inWorld(uuid: string): Live | undefined {
  const [, found] = attempt(() => fromUuidSync(uuid) as Live | null);
  return found ?? undefined;
}

/** The document with this UUID. One in a compendium must have been loaded. */
export function lookUp(uuid: string): Live | undefined {
  if (!isPacked(uuid)) return WORLD_UUID.test(uuid) ? inWorld(uuid) : undefined;
  const parent = packed.has(uuid) ? undefined : parentOf(uuid);
  const siblings = parent ? lookUp(parent)?.getEmbeddedCollection(uuid.split(".").at(-2) ?? "") : undefined;
  return packed.get(uuid) ?? [...(siblings ?? [])].find((document) => document.uuid === uuid);
}

/** Loads the catalogue, and any other compendium entries that an input names. */
export async function loadNamedIn(input: unknown): Promise<void> {
  await loadCatalogue();
  const uuids = JSON.stringify(input ?? null).match(/(?<=")Compendium\.[\w.-]+(?=")/g) ?? [];
  for (const uuid of new Set(uuids)) {
    const document = await fromUuid(uuid);
    if (document) packed.set(uuid, live(document));
    else packed.delete(uuid);
  }
}

export const shipped = (type: string): readonly string[] => shippedByType.get(type) ?? [];

/** Loads the system's own actors and items, which the rules look up by identifier. */
export const loadCatalogue = once(async (): Promise<void> => {
  const held = new Set(
    book()
      .all(KINDS)
      .map((kind) => kind.documentName),
  );
  const packs = game.packs.filter((pack) => pack.metadata.packageName === SYSTEM && held.has(pack.documentName));
  // Only the writer needs what is hidden from players, and Foundry might refuse it to them.
  const loading = packs.map((pack) => (pack.visible ? pack.getDocuments() : pack.getDocuments().catch(() => [])));
  for (const entry of (await Promise.all(loading)).flat().map(live)) {
    packed.set(entry.uuid, entry);
    shippedByType.set(entry.type, [...shipped(entry.type), entry.uuid]);
  }
});
