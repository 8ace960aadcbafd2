import { DocumentSheetConfig, DocumentSheetV2, TextEditor } from "../../apps/index.ts";
import { h } from "../dom.ts";
import type { Journal } from "../world.ts";

/** Shows a journal entry's text pages one after another, for reading only. */
class JournalReader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["journal-reader"],
    position: { width: 620, height: 600 },
    window: { resizable: true },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const journal = this.document as unknown as Journal;
    const pages = journal.pages.filter((page) => page.visible).sort((a, b) => a.sort - b.sort);
    return Promise.all(
      pages.map(async (page) => {
        const body = h("div", { class: "journal-page-content" });
        body.innerHTML = await TextEditor.enrichHTML(page.text.content ?? "", { secrets: page.isOwner });
        return h("article", { "data-page-id": page.id }, page.title.show && h("h2", {}, page.name), body);
      }),
    );
  }

  override _replaceHTML(pages: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...pages);
  }
}

export function registerJournalSheet(): void {
  DocumentSheetConfig.registerSheet({ documentName: "JournalEntry" }, "core", JournalReader);
}
