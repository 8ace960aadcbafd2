import { ContextMenu } from "../../apps/index.ts";
import { fill, h } from "../dom.ts";
import { type Doc, documentClass, type Pack, world, type WorldDocs } from "../world.ts";
import { entryRows, matching, menuEntry, searchBox } from "./entries.ts";

function shelf(pack: Pack, query: string): HTMLElement | false {
  const entries = matching(pack.index.contents, query);
  const list = h("ul", { class: "entries" });
  const summary = h("summary", {}, pack.title, h("small", {}, String(entries.length)));
  const element = h("details", { "data-pack": pack.collection, open: query !== "" }, summary, list);
  const draw = (): void => {
    if (!list.hasChildNodes()) fill(list, ...entryRows(pack.documentName, entries));
  };
  summary.addEventListener("click", draw);
  if (element.open) draw();
  return (query === "" || entries.length > 0) && element;
}

async function importEntry(entry: Doc): Promise<void> {
  const collections: WorldDocs<Doc>[] = [world.actors, world.items, world.journal];
  const collection = collections.find(({ documentName }) => documentName === entry.documentName);
  if (collection) await documentClass(collection.documentName).create(collection.fromCompendium(entry));
}

/** Every pack that this user may see, under one search box. */
export function compendia(): HTMLElement {
  const shelves = h("div", { class: "scrolls", "data-empty": "No compendium entry has that name." });
  const draw = (): void => {
    fill(shelves, ...world.packs.filter((pack) => pack.visible).map((pack) => shelf(pack, search.value.trim())));
  };
  const search = searchBox(draw);
  draw();
  const entries = [menuEntry("Import", "fa-solid fa-download", importEntry)];
  new ContextMenu(shelves, "[data-uuid]", entries, { jQuery: false, fixed: true });
  return h("section", {}, h("header", {}, search), shelves);
}
