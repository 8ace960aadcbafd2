import { sortBy } from "es-toolkit";
import { Hooks, i18n } from "../core/index.ts";
import { iconButton } from "./buttons.ts";
import { fill, h, withAttributes } from "./dom.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order: number;
  visible?: boolean;
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

interface Control {
  name: string;
  visible?: boolean;
  tools?: Record<string, Tool>;
}

/** The buttons that a system adds to the scene controls. The table has no tools of its own to switch between. */
class SceneControls {
  readonly element = h("nav", { id: "scene-controls", "aria-label": "Scene controls" });
  controls: Record<string, Control> = {};

  render({ reset = false } = {}): this {
    if (reset) {
      this.controls = { tokens: { name: "tokens", tools: {} } };
      Hooks.callAll("getSceneControlButtons", this.controls);
    }
    const tools = Object.values(this.controls)
      .filter((control) => control.visible !== false)
      .flatMap((control) => sortBy(Object.values(control.tools ?? {}), ["order"]))
      .filter((tool) => tool.visible !== false);
    fill(this.element, ...tools.map(toolButton));
    return this;
  }
}

function toolButton(tool: Tool): HTMLElement {
  if (!tool.button && !tool.toggle) throw new Error(`The scene tool ${tool.name} must be a button or a toggle here.`);
  const state = () => ({ "data-tool": tool.name, "aria-pressed": tool.toggle && String(tool.active === true) });
  const element = iconButton("tool", i18n.localize(tool.title), tool.icon, (event) => {
    if (tool.toggle) tool.active = !tool.active;
    withAttributes(element, state());
    return tool.onChange?.(event, tool.toggle ? tool.active === true : true);
  });
  return withAttributes(element, state());
}

export const sceneControls = new SceneControls();
