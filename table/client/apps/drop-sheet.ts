import { Hooks } from "../core/hooks.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop } from "./drag-drop.ts";
import { findDocument, type SheetDocument, startDrag } from "./sheet-document.ts";
import { TextEditor } from "./text-editor.ts";
import type { Context, RenderOptions } from "./types.ts";

export type Dropped = Promise<SheetDocument | null>;

/** The dragging and dropping that actor and item sheets share. */
export class DropSheet extends DocumentSheetV2 {
  #dragDrop: DragDrop | undefined;

  get _dragDrop(): DragDrop {
    return (this.#dragDrop ??= new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }));
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this._dragDrop.bind(this.element);
  }

  _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    if (itemId && this.document.documentName === "Actor") startDrag(event, this.document.items.get(itemId));
    if (effectId) startDrag(event, this.document.effects.get(effectId));
    return Promise.resolve();
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    if (typeof data.type !== "string" || typeof data.uuid !== "string") return;
    const dropped = await findDocument(data.uuid);
    if (!dropped) throw new Error(`The dropped ${data.type} ${data.uuid} does not exist.`);
    await this._onDropDocument(event, dropped);
  }

  _onDropDocument(event: DragEvent, dropped: SheetDocument): Dropped {
    return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped) : Promise.resolve(null);
  }

  async _onDropActiveEffect(_event: DragEvent, effect: SheetDocument): Dropped {
    if (!this.document.isOwner || effect.parent === this.document) return null;
    const [created] = await this.document.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created ?? null;
  }
}
