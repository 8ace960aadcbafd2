import { i18n } from "../core/i18n.ts";
import { cleanHTML } from "./clean-html.ts";
import { closest, element } from "./dom.ts";
import { place } from "./frame.ts";

const DELAY_MS = 500;
const GAP = 5;

class TooltipManager {
  tooltip = element("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  element: HTMLElement | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  activateEventListeners(): void {
    document.body.append(this.tooltip);
    document.addEventListener("pointerdown", () => {
      this.deactivate();
    });
    document.addEventListener("pointerover", (event) => {
      const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      if (target && target === this.element) return;
      this.deactivate();
      if (target)
        this.#timer = setTimeout(() => {
          this.activate(target);
        }, DELAY_MS);
    });
  }

  /** `data-tooltip` is a translation key or HTML; only `data-tooltip-text` keeps text as text. */
  activate(target: HTMLElement, options: { text?: string; html?: string } = {}): void {
    const { tooltip: key, tooltipText, tooltipHtml, tooltipClass = "" } = target.dataset;
    const html = options.html ?? tooltipHtml;
    const text = options.text ?? tooltipText;
    if (html ?? (key && !text)) this.tooltip.innerHTML = cleanHTML(html ?? i18n.localize(key ?? ""));
    else this.tooltip.textContent = text ?? target.ariaLabel;
    if (!target.isConnected || !this.tooltip.hasChildNodes()) return;
    this.element = target;
    this.tooltip.className = `active ${tooltipClass}`;
    this.tooltip.showPopover();
    const { left, width, bottom } = target.getBoundingClientRect();
    place(this.tooltip, { left: left + (width - this.tooltip.offsetWidth) / 2, top: bottom + GAP });
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.className = "";
    this.tooltip.hidePopover();
  }
}

export const tooltip = new TooltipManager();
