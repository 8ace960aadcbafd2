import { ContextMenu, DialogV2 } from "../../apps/index.ts";
import { CONST, Hooks } from "../../core/index.ts";
import { button } from "../buttons.ts";
import { onChange } from "../changes.ts";
import { fill, h } from "../dom.ts";
import { coalesced } from "../work.ts";
import { type Doc, documentClass, me, world, type WorldDocs } from "../world.ts";
import { entryRows, matching, menuEntry, searchBox } from "./entries.ts";

async function confirmDelete(document: Doc): Promise<void> {
  const content = h("p", {}, `Delete ${document.name} for good?`).outerHTML;
  if (await DialogV2.confirm({ window: { title: "Delete" }, content })) await document.delete();
}

async function share(document: Doc): Promise<void> {
  const { ownership } = document.toObject() as { ownership: Record<string, number> };
  const levels = Object.entries(CONST.DOCUMENT_OWNERSHIP_LEVELS).filter(([, level]) => level >= 0);
  const rows = world.users
    .filter((user) => !user.isGM)
    .map(({ id, name }) => {
      const held = ownership[id] ?? ownership.default;
      const options = levels.map(([key, value]) => h("option", { value, selected: value === held }, key.toLowerCase()));
      return h("label", { class: "form-group" }, name, h("select", { name: id, "data-dtype": "Number" }, ...options));
    });
  const chosen = await DialogV2.input({ window: { title: "Ownership" }, content: h("div", {}, ...rows).outerHTML });
  if (chosen) await document.update({ ownership: chosen });
}

/** The world's actors, items or journal entries. */
export function directory<T extends Doc>(collection: WorldDocs<T>): HTMLElement {
  const type = collection.documentName;
  const list = h("ul", {
    class: "entries",
    "data-empty": "Nothing here. A GM can right-click a compendium entry to import it.",
  });
  const draw = (): void => {
    const visible = collection.filter((document) => document.visible);
    fill(list, ...entryRows(type, matching(visible, search.value)));
  };
  const search = searchBox(draw);
  const redraw = coalesced(draw);
  const inWorld = (document: Doc): boolean => !document.parent;
  onChange([type], (document: Doc, change) => {
    if (change !== "update" && inWorld(document)) redraw();
  });
  Hooks.on(`update${type}`, (document: Doc, changed: object) => {
    if (inWorld(document) && ["name", "img", "ownership"].some((key) => key in changed)) redraw();
  });
  draw();

  const entries = [
    menuEntry("Ownership", "fa-solid fa-lock", share),
    menuEntry("Delete", "fa-solid fa-trash", confirmDelete),
  ];
  new ContextMenu(list, "[data-uuid]", entries, { jQuery: false, fixed: true });
  const create =
    me().isGM && type !== "JournalEntry" && button("create", () => documentClass(type).createDialog(), "Create");
  const element = h("section", {}, h("header", {}, search), h("header", { class: "header-actions" }, create), list);
  // Systems add their own buttons here, as dnd5e does in `renderCompendiumDirectory`.
  Hooks.callAll(`render${type === "JournalEntry" ? "Journal" : type}Directory`, { element }, element);
  return element;
}
