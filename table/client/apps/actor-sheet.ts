import { utils } from "../data/index.ts";
import { closest } from "./dom.ts";
import { type Dropped, DropSheet } from "./drop-sheet.ts";
import type { SheetDocument } from "./sheet-document.ts";

export class ActorSheetV2 extends DropSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 600 } };

  get actor(): SheetDocument {
    return this.document;
  }

  get token(): SheetDocument | null {
    return this.document.token ?? null;
  }

  override _onDropDocument(event: DragEvent, dropped: SheetDocument): Dropped {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    if (dropped.documentName === "Folder") return this._onDropFolder(event, dropped);
    return super._onDropDocument(event, dropped);
  }

  _onDropActor(_event: DragEvent, _actor: SheetDocument): Dropped {
    return Promise.resolve(null);
  }

  _onDropFolder(_event: DragEvent, _folder: SheetDocument): Dropped {
    return Promise.resolve(null);
  }

  /** Sorts the actor's own item, and copies any other, keeping its id where that is free. */
  async _onDropItem(event: DragEvent, item: SheetDocument): Dropped {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  _onSortItem(event: DragEvent, item: SheetDocument): Promise<SheetDocument[]> | undefined {
    const itemOf = (row: Element | null) => this.actor.items.get(row?.getAttribute("data-item-id") ?? "");
    const row = closest(event, "[data-item-id]");
    const target = itemOf(row);
    if (!target || target === item) return undefined;
    const siblings = [...(row?.parentElement?.children ?? [])].flatMap((other) => itemOf(other) ?? []);
    const sorted = utils.performIntegerSort(item, { target, siblings: siblings.filter((other) => other !== item) });
    const changes = sorted.map(({ target: { id }, update }) => ({ ...update, _id: id }));
    return this.actor.updateEmbeddedDocuments("Item", changes);
  }
}
