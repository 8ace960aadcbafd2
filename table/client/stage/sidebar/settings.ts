import { i18n, settings } from "../../core/index.ts";
import type { MenuConfig, Setting } from "../../core/settings.ts";
import { worldSettings } from "../../documents/index.ts";
import { button } from "../buttons.ts";
import { type Child, fill, h } from "../dom.ts";
import { attempt, coalesced } from "../work.ts";
import { me } from "../world.ts";

const words = (key: string | undefined): Child => key && i18n.localize(key);

function choicesOf(setting: Setting): Record<string, string> | undefined {
  const { choices = setting.choices } = setting.type as {
    choices?: Record<string, string> | (() => Record<string, string>);
  };
  return typeof choices === "function" ? choices() : choices;
}

function control(setting: Setting): HTMLInputElement | HTMLSelectElement {
  const value = settings.get(setting.namespace, setting.key);
  const choices = choicesOf(setting);
  if (choices) {
    const options = Object.entries(choices).map(([key, label]) =>
      h("option", { value: key, selected: key === String(value) }, words(label)),
    );
    return h("select", {}, ...options);
  }
  if (typeof value === "boolean") return h("input", { type: "checkbox", checked: value });
  if (typeof value === "number")
    return h("input", { type: "number", value, required: true, step: "any", ...setting.range });
  return h("input", { type: "text", value: value as string | null });
}

function settingRow(setting: Setting): HTMLElement {
  const input = Object.assign(control(setting), { name: setting.id });
  const save = async (): Promise<void> => {
    if (!input.reportValidity()) return;
    await settings.set(setting.namespace, setting.key, input.type === "checkbox" ? input.checked : input.value);
    if (setting.requiresReload) location.reload();
  };
  input.addEventListener("change", () => void attempt(save));
  return h(
    "label",
    { class: "setting", "data-setting": setting.id },
    words(setting.name),
    input,
    h("small", {}, words(setting.hint)),
  );
}

function menuRow(menu: MenuConfig & { key: string }): HTMLElement {
  const open = button("open-menu", () => new menu.type().render({ force: true }), words(menu.label));
  return h(
    "div",
    { class: "setting", "data-menu": menu.key },
    words(menu.name),
    open,
    h("small", {}, words(menu.hint)),
  );
}

/** The menus and settings that the system registered. A change is saved at once. */
export function settingsPanel(): HTMLElement {
  const list = h("div", { class: "scrolls", "data-empty": "There is nothing for you to set." });
  const draw = (): void => {
    const { isGM } = me();
    const menus = [...settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    const shown = [...settings.settings.values()].filter(({ config, scope }) => config && (isGM || scope !== "world"));
    const focused = list.querySelector(":focus")?.getAttribute("name");
    fill(list, ...menus.map(menuRow), ...shown.map(settingRow));
    if (focused) list.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
  };
  const redraw = coalesced(draw);
  worldSettings.onChange((id) => {
    if (settings.settings.get(id)?.config) redraw();
  });
  draw();
  return h("section", {}, list);
}
