import { i18n } from "../core/i18n.ts";
import { closest, element, icon, parseHTML } from "./dom.ts";
import { place } from "./frame.ts";

export interface MenuEntry {
  label: string;
  icon?: string;
  classes?: string;
  group?: string;
  visible?: boolean | ((target: HTMLElement) => boolean);
  onClick?: (event: PointerEvent, target: HTMLElement) => unknown;
}

export interface MenuOptions {
  eventName?: string;
  jQuery?: boolean;
  fixed?: boolean;
  onOpen?: (target: HTMLElement) => void;
  onClose?: (target: HTMLElement) => void;
}

function isVisible(entry: MenuEntry, target: HTMLElement): boolean {
  const retired = ["name", "condition", "callback"].find((key) => key in entry);
  if (retired) throw new Error(`A context menu entry's "${retired}" is deprecated: use label, visible and onClick.`);
  const { visible = true } = entry;
  return typeof visible === "function" ? visible(target) : visible;
}

function menuItem({ label, icon: symbol = "", classes = "" }: MenuEntry): HTMLElement {
  const picture = symbol.startsWith("<") ? parseHTML(symbol).childNodes : [icon(`fa-fw ${symbol}`)];
  const attributes = { class: `context-item ${classes}`, role: "menuitem", tabindex: 0 };
  return element("li", attributes, ...picture, element("span", {}, i18n.localize(label)));
}

/** Shows the visible entries at the pointer, until one is chosen or the user clicks elsewhere. */
export function openMenu(entries: MenuEntry[], target: HTMLElement, at: MouseEvent): HTMLElement | undefined {
  document.getElementById("context-menu")?.hidePopover();
  const shown = entries.filter((entry) => isVisible(entry, target));
  if (shown.length === 0) return undefined;
  const list = element("menu", { class: "context-items", role: "menu" });
  const menu = element("nav", { id: "context-menu", popover: "manual" }, list);
  for (const entry of shown) {
    const item = list.appendChild(menuItem(entry));
    item.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") item.click();
    });
    item.addEventListener("click", (event) => {
      menu.hidePopover();
      entry.onClick?.(event, target);
    });
  }
  const dismiss = (event: Event): void => {
    if (!closest(event, "#context-menu")) menu.hidePopover();
  };
  document.addEventListener("pointerdown", dismiss, true);
  menu.addEventListener("beforetoggle", ({ newState }) => {
    if (newState === "open") return;
    document.removeEventListener("pointerdown", dismiss, true);
    menu.removeAttribute("id");
    queueMicrotask(() => {
      menu.remove();
    });
  });
  document.body.appendChild(menu).showPopover();
  const { left, bottom } = target.getBoundingClientRect();
  place(menu, { left: at.clientX || left, top: at.clientY || bottom });
  list.querySelector("li")?.focus();
  return menu;
}

export class ContextMenu {
  menuItems: MenuEntry[];
  #menu: HTMLElement | undefined;

  constructor(container: HTMLElement, selector: string, menuItems: MenuEntry[], options: MenuOptions = {}) {
    const { eventName = "contextmenu", jQuery, onOpen, onClose } = options;
    if (jQuery) throw new Error("The practice table has no jQuery.");
    this.menuItems = menuItems;
    container.addEventListener(eventName, (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      onOpen?.(target);
      this.#menu = openMenu(this.menuItems, target, event as MouseEvent);
      this.#menu?.addEventListener("beforetoggle", () => onClose?.(target));
    });
  }

  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  close(): Promise<void> {
    if (this.#menu?.isConnected) this.#menu.hidePopover();
    return Promise.resolve();
  }
}
