import { omit } from "es-toolkit";
import { type Data, deepClone } from "../../common/objects.ts";
import type { Source } from "../../common/protocol.ts";
import { Collection } from "../data/collection.ts";
import type { DataModel } from "../data/model.ts";
import { getDocumentClass } from "./config.ts";
import type { Document, Renderable } from "./document.ts";

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly documentName: string;
  readonly apps: Renderable[] = [];
  readonly invalidDocumentIds = new Set<string>();

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) void app.render({ force, ...options });
  }
}

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  /** Creation data for a world copy of a pack's document, which remembers where it came from. */
  fromCompendium(
    document: Document | Data,
    { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {},
  ): Data {
    const { _source: source = document, pack, uuid } = document as Partial<Document>;
    const cleared = Object.entries({ _id: !keepId, folder: clearFolder, sort: clearSort, ownership: clearOwnership });
    const data: Data = omit(
      deepClone(source as Data),
      cleared.filter(([, clear]) => clear).map(([key]) => key),
    );
    return pack ? { ...data, _stats: { ...(data._stats as Data), compendiumSource: uuid } } : data;
  }

  async importFromCompendium(
    pack: { getDocument(id: string): Promise<Document | null> },
    id: string,
    changes: Data = {},
    options: Data = {},
  ) {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack has no ${this.documentName} "${id}".`);
    return this.documentClass.create({ ...this.fromCompendium(document, options), ...changes }, options);
  }
}

export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  /** Matches the parent's source, which the children share. A child that is still there stays the same object. */
  sync(sources: Source[], parent: DataModel): this {
    const known = new Map(this.entries());
    this.clear();
    for (const source of sources) {
      const child = known.get(source._id);
      if (child) Object.assign(child, { _source: source })._initialize({ part: true });
      this.set(source._id, child ?? (new this.documentClass(source, { parent, part: true }) as T));
    }
    return this;
  }

  get documentsByType(): Record<string, T[]> {
    return Object.fromEntries(
      this.documentClass.TYPES.map((type) => [type, this.filter((child) => child.type === type)]),
    );
  }

  toObject(source = true): Data[] {
    return this.map((child) => child.toObject(source));
  }
}
