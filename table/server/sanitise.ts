import sanitizeHtml from "sanitize-html";
import { type Data, isData } from "../common/objects.ts";
import { EMBEDDED, type Manifest, type Source } from "../common/protocol.ts";

/** A subset of Foundry's allow-list, which likewise has no svg, script, style, template or event attribute. */
const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags:
    `header main section article aside nav footer div h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span
    code pre a label abbr cite mark q small time kbd dfn sub sup strong em b i u s del ins ol ul li dl dd dt menu table thead
    tbody tfoot tr th td col colgroup caption form input select option optgroup button fieldset legend meter progress
    textarea output figure figcaption img`.split(/\s+/),
  allowedAttributes: {
    "*": [
      "class",
      "id",
      "title",
      "style",
      "draggable",
      "tabindex",
      "dir",
      "hidden",
      "role",
      "lang",
      "data-*",
      "aria-*",
    ],
    a: ["href", "name", "target", "rel"],
    button: ["disabled", "name", "type", "value"],
    details: ["name", "open"],
    img: ["src", "alt", "width", "height"],
    input: ["checked", "disabled", "name", "value", "placeholder", "type", "min", "max", "step"],
    label: ["for"],
    meter: ["value", "min", "max"],
    option: ["disabled", "selected", "value"],
    progress: ["value", "max"],
    select: ["name", "disabled"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
};

const CORE_HTML: Record<string, string[]> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

function sanitiseAt(holder: unknown, [step = "", ...rest]: string[]): void {
  if (typeof holder !== "object" || !holder) return;
  for (const key of step === "*" ? Object.keys(holder) : [step]) {
    const value: unknown = Reflect.get(holder, key);
    if (rest.length) sanitiseAt(value, rest);
    else if (typeof value === "string") Reflect.set(holder, key, sanitizeHtml(value, ALLOWED));
  }
}

/** Cleans, in place, Foundry's own HTML fields and those that the manifest declares. No others are touched. */
export function sanitise(manifest: Manifest, documentName: string, type: unknown, data: Data): void {
  const declared = manifest.documentTypes?.[documentName]?.[String(type)]?.htmlFields ?? [];
  for (const path of CORE_HTML[documentName] ?? []) sanitiseAt(data, path.split("."));
  for (const path of declared) sanitiseAt(data.system, path.split("."));
  if (isData(data.delta)) sanitise(manifest, "Actor", data.delta.type, data.delta);
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const child of (data[field] ?? []) as Source[]) sanitise(manifest, childName, child.type, child);
  }
}
