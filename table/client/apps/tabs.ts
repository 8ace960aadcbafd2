import type { Tab, TabsConfig } from "./types.ts";

export type PreparedTab = Tab & { group: string; active: boolean };

export function prepareTabs(
  group: string,
  { tabs, labelPrefix }: TabsConfig,
  current: unknown,
): Record<string, PreparedTab> {
  const prepared = tabs.map((tab): [string, PreparedTab] => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = labelPrefix ? { label: `${labelPrefix}.${tab.id}` } : {};
    return [tab.id, { ...label, ...tab, group, active, cssClass }];
  });
  return Object.fromEntries(prepared);
}

export function showTab(content: HTMLElement, tab: string, group: string): void {
  if (!content.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
    throw new Error(`No element inside .tabs has data-group "${group}" and data-tab "${tab}".`);
  }
  for (const part of content.querySelectorAll<HTMLElement>(`:is(.tabs *, .tab)[data-group="${group}"]`)) {
    const active = part.classList.toggle("active", part.dataset.tab === tab);
    if (part instanceof HTMLButtonElement) part.ariaPressed = String(active);
  }
}
