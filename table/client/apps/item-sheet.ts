import { DropSheet } from "./drop-sheet.ts";
import type { SheetDocument } from "./sheet-document.ts";

export class ItemSheetV2 extends DropSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 480 } };

  get item(): SheetDocument {
    return this.document;
  }

  get actor(): SheetDocument | null {
    return this.document.parent;
  }
}
