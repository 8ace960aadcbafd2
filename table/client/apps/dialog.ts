import { i18n } from "../core/i18n.ts";
import { ApplicationV2 } from "./application.ts";
import { cleanHTML } from "./clean-html.ts";
import { element, icon, parseHTML } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import type { Options } from "./types.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Options {
  modal?: boolean;
  content: string;
  buttons: Record<string, Button>;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

interface WaitConfig {
  [key: string]: unknown;
  buttons?: Button[];
  position?: object;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: DialogOptions["submit"];
}

type PromptConfig = WaitConfig & Partial<Record<"ok" | "yes" | "no", Partial<Button>>>;

/** A string is sanitised; a bare div is trusted, though only its markup survives. */
function contentOf(content: unknown): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content instanceof HTMLDivElement && !content.hasAttributes()) return content.innerHTML;
  throw new Error("A dialog's content must be a string, or a div with no attributes.");
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare options: Readonly<DialogOptions>;

  static wait({ rejectClose, render, close, submit, ...config }: WaitConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        submit: async (result: unknown) => {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: PromptConfig = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait({ ...config, position: { width: 400, ...config.position }, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: PromptConfig = {}): Promise<unknown> {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...config, position: { width: 400, ...config.position }, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...config }: PromptConfig = {}): Promise<unknown> {
    const callback: Button["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  override _initializeApplicationOptions(given: object): Options {
    const options = super._initializeApplicationOptions(given);
    const list = (options.buttons ?? []) as Button[];
    if (list.length === 0) throw new Error("A dialog needs at least one button.");
    for (const { action } of list) {
      options.actions[action] = (event, target) => this._onSubmit(target as HTMLButtonElement, event);
    }
    const buttons = Object.fromEntries(list.map((button) => [button.action, button]));
    return { ...options, buttons, content: contentOf(options.content ?? "") };
  }

  _renderButtons(): string {
    const buttons = Object.values(this.options.buttons);
    const first = buttons.find((button) => button.default) ?? buttons[0];
    const rendered = buttons.map((button) => {
      const { action, type = "submit", disabled, label } = button;
      const attributes = { type, class: button.class, "data-action": action, disabled, autofocus: button === first };
      return element(
        "button",
        attributes,
        button.icon ? icon(button.icon) : "",
        element("span", {}, i18n.localize(label)),
      );
    });
    return rendered.map(({ outerHTML }) => outerHTML).join("");
  }

  override _renderHTML(): HTMLFormElement {
    const form = element("form", { class: "dialog-form standard-form", autocomplete: "off" });
    const { content } = this.options;
    if (content) form.append(Object.assign(parseHTML(content), { className: "dialog-content standard-form" }));
    form.append(element("footer", { class: "form-footer" }, ...parseHTML(this._renderButtons()).childNodes));
    form.addEventListener("submit", (event) => void this._onSubmit(event.submitter as HTMLButtonElement, event));
    return form;
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    return Promise.resolve();
  }

  /** The click is cancelled, so the browser's own checks of `required`, `min` and `max` never run. */
  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons[target.dataset.action ?? ""];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}
