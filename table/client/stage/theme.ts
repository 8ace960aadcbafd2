import { settings } from "../core/index.ts";
import { iconButton } from "./buttons.ts";

function applyTheme(): void {
  const theme = String(settings.get("table", "theme"));
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${theme}`);
}

export function registerTheme(): void {
  settings.register("table", "theme", { scope: "client", type: String, default: "dark", onChange: applyTheme });
  applyTheme();
}

export function themeSwitch(): HTMLElement {
  return iconButton("theme", "Switch between light and dark", "fa-solid fa-circle-half-stroke", () =>
    settings.set("table", "theme", settings.get("table", "theme") === "dark" ? "light" : "dark"),
  );
}
