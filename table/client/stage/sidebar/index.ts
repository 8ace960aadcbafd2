import { iconButton } from "../buttons.ts";
import { h, withAttributes } from "../dom.ts";
import { me, world } from "../world.ts";
import { chatLog } from "./chat.ts";
import { combatTracker } from "./combat.ts";
import { compendia } from "./compendia.ts";
import { directory } from "./directory.ts";
import { scenes } from "./scenes.ts";
import { settingsPanel } from "./settings.ts";

interface Tab {
  label: string;
  icon: string;
  /** Called when the tab is first shown, so that a big world costs nothing until it is looked at. */
  build: () => HTMLElement;
  gmOnly?: boolean;
}

const TABS: Record<string, Tab> = {
  chat: { label: "Chat", icon: "comments", build: () => chatLog.element },
  combat: { label: "Combat", icon: "hand-fist", build: () => combatTracker.element },
  scenes: { label: "Scenes", icon: "map", build: scenes, gmOnly: true },
  actors: { label: "Actors", icon: "user", build: () => directory(world.actors) },
  items: { label: "Items", icon: "suitcase", build: () => directory(world.items) },
  journal: { label: "Journal", icon: "book-open", build: () => directory(world.journal) },
  compendium: { label: "Compendia", icon: "book-atlas", build: compendia },
  settings: { label: "Settings", icon: "gears", build: settingsPanel },
};

class Sidebar {
  readonly #tabs = h("nav", { class: "sidebar-tabs", "aria-label": "Sidebar tabs" });
  readonly #panels = new Map<string, HTMLElement>();
  readonly element = h("aside", { id: "sidebar", "aria-label": "Sidebar" }, this.#tabs);

  async activate(): Promise<void> {
    for (const [name, { label, icon, gmOnly }] of Object.entries(TABS)) {
      if (gmOnly && !me().isGM) continue;
      const tab = iconButton("tab", label, `fa-solid fa-${icon}`, () => {
        this.changeTab(name);
      });
      this.#tabs.append(withAttributes(tab, { "data-sidebar-tab": name }));
    }
    this.changeTab("combat");
    this.changeTab("chat");
    combatTracker.activate();
    await chatLog.activate();
  }

  changeTab(name: string): void {
    const tab = TABS[name];
    if (!tab) throw new Error(`The sidebar tab ${name} is not on the practice table.`);
    if (!this.#panels.has(name)) {
      const panel = withAttributes(tab.build(), { "data-panel": name, "aria-label": tab.label });
      this.#panels.set(name, this.element.appendChild(panel));
    }
    for (const [key, panel] of this.#panels) panel.hidden = key !== name;
    for (const each of this.#tabs.children) each.ariaPressed = String(each.getAttribute("data-sidebar-tab") === name);
    this.#tabs.querySelector(`[data-sidebar-tab="${name}"]`)?.removeAttribute("data-unread");
  }
}

export const sidebar = new Sidebar();
