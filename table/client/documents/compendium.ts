import { type Data, getProperty, setProperty } from "../../common/objects.ts";
import type { Source, Welcome } from "../../common/protocol.ts";
import { CONST } from "../core/constants.ts";
import { i18n } from "../core/i18n.ts";
import { Collection } from "../data/collection.ts";
import { DocumentCollection } from "./collections.ts";
import { ask } from "./connection.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";
import { session, world } from "./world.ts";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** One of the system's packs. It holds the documents that have been asked for. */
export class CompendiumCollection extends DocumentCollection {
  readonly locked = true;
  readonly collection: string;
  readonly metadata;
  readonly index: Collection<Source>;
  /** The folders' plain data. */
  readonly folders: Collection<Source>;

  constructor({ metadata, index, folders }: Welcome["packs"][number]) {
    super(metadata.type);
    const packageName = session.manifest.id;
    this.collection = `${packageName}.${metadata.name}`;
    this.metadata = {
      ...metadata,
      id: this.collection,
      label: i18n.localize(metadata.label),
      packageName,
      packageType: "system",
    };
    this.index = new Collection(index.map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) }]));
    this.folders = new Collection(folders.map((folder) => [folder._id, folder]));
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel() >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User = world.user): number {
    const granted = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP).filter(([role]) => user.hasRole(role));
    const levels = granted.map(([, level]) => Number(getProperty(CONST.DOCUMENT_OWNERSHIP_LEVELS, level)));
    return Math.max(user.isGM ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : 0, ...levels);
  }

  async getIndex({ fields = [] as string[] } = {}): Promise<Collection<Source>> {
    for (const source of fields.length ? await this.#read() : []) {
      for (const path of fields) setProperty(this.index.get(source._id) ?? {}, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    if (!this.index.has(id)) return null;
    return this.get(id) ?? (await this.#read(id)).map((source) => this.#keep(source))[0] ?? null;
  }

  /** A query names paths and their values; `path__in` takes a list. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source) =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(source, key.replace(/__in$/, ""));
        return key.endsWith("__in") ? (wanted as unknown[]).includes(value) : value === wanted;
      });
    return (await this.#read()).filter(matches).map((source) => this.#keep(source));
  }

  #read(id?: string): Promise<Source[]> {
    return ask("readPack", { name: this.metadata.name, id });
  }

  #keep(source: Source): Document {
    const document = this.get(source._id) ?? new this.documentClass(source, { pack: this.collection });
    this.set(source._id, document);
    return document;
  }
}
