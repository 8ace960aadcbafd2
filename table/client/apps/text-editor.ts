import { closest, element, icon, parseHTML } from "./dom.ts";
import { findDocument, startDrag } from "./sheet-document.ts";

interface EnrichOptions {
  secrets?: boolean;
  documents?: boolean;
  custom?: boolean;
  relativeTo?: unknown;
}

interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: EnrichOptions) => Promise<HTMLElement | null> | HTMLElement | null;
  replaceParent?: boolean;
  onRender?: (element: HTMLElement) => void;
}

/** `CONFIG.TextEditor`. */
export const textEditorConfig: { enrichers: Enricher[] } = { enrichers: [] };

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g,
  async enricher([, uuid = "", label], { relativeTo }) {
    const found = await findDocument(uuid, relativeTo);
    if (!found) return element("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
    const data = { "data-link": true, "data-uuid": found.uuid, "data-id": found.id, "data-type": found.documentName };
    const attributes = { class: "content-link", draggable: "true", ...data };
    return element("a", attributes, icon("fa-solid fa-file-lines"), label ?? found.name ?? uuid);
  },
};

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? node : textNodes(node)));
}

async function apply(root: HTMLElement, config: Enricher, options: EnrichOptions): Promise<void> {
  for (const text of textNodes(root)) {
    // From the end, so that earlier matches keep their places.
    for (const match of [...text.data.matchAll(config.pattern)].reverse()) {
      const made = await config.enricher(match, options);
      if (!made) continue;
      const result =
        config.id && config.onRender ? element("enriched-content" as "span", { enricher: config.id }, made) : made;
      const parent = text.parentElement;
      if (config.replaceParent && parent !== root && parent?.textContent === match[0]) parent.replaceWith(result);
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      if (!root.contains(result)) matched.replaceWith(result);
    }
  }
}

/** Enriched text is a string, so an enricher's listeners can be added only here, once it is on the page. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    textEditorConfig.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export const TextEditor = {
  get implementation() {
    return this;
  },

  /** Does not sanitise. Inline rolls and embeds are left as they were typed. */
  async enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const { secrets = false, documents = true, custom = true } = options;
    const root = parseHTML(content ?? "");
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of root.querySelectorAll("section.secret")) {
      const block = element("secret-block" as "span");
      secret.replaceWith(block);
      block.append(secret);
    }
    if (documents) await apply(root, contentLinks, options);
    if (custom) for (const enricher of textEditorConfig.enrichers) await apply(root, enricher, options);
    return root.innerHTML;
  },

  getDragEventData(event: DragEvent): Record<string, unknown> {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Record<string, unknown>;
    } catch {
      return {};
    }
  },
};

export function activateContentLinks(): void {
  document.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void findDocument(uuid).then((found) => found?.sheet?.render({ force: true }));
  });
  document.addEventListener("dragstart", (event) => {
    const { uuid, type } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid && type) startDrag(event, { documentName: type, uuid });
  });
}
