import { fill, h } from "../dom.ts";
import { type Pack, world } from "../world.ts";
import { entryRows, matching, searchBox } from "./entries.ts";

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

/** Every pack that this user may see, under one search box. */
export function compendia(): HTMLElement {
  const shelves = h("div", { class: "scrolls", "data-empty": "No compendium entry has that name." });
  const draw = (): void => {
    fill(shelves, ...world.packs.filter((pack) => pack.visible).map((pack) => shelf(pack, search.value.trim())));
  };
  const search = searchBox(draw);
  draw();
  return h("section", {}, h("header", {}, search), shelves);
}
