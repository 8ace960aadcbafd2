import type { ApplicationV2 } from "./application.ts";
import { parseHTML } from "./dom.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";
import type { Context, FormConfig, RenderOptions } from "./types.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const find = (root: HTMLElement, selector: string): HTMLElement | null =>
  selector === "" || root.matches(selector) ? root : root.querySelector(selector);

function partElement(appId: string, partId: string, part: Part, html: string): HTMLElement {
  const parsed = parseHTML(html);
  if (part.root) return parsed;
  const root = parsed.firstElementChild;
  if (!(root instanceof HTMLElement) || parsed.children.length > 1) {
    throw new Error(`Template part "${partId}" must render a single HTML element.`);
  }
  root.dataset.applicationPart = partId;
  if (part.id) root.id = `${appId}-${part.id}`;
  root.classList.add(...(part.classes ?? []));
  return root;
}

export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(BaseApplication: Base) {
  class HandlebarsApplication extends (BaseApplication as typeof ApplicationV2) {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const { PARTS } = this.constructor as typeof HandlebarsApplication;
      return Object.fromEntries(Object.entries(PARTS).map(([id, part]) => [id, { ...part }]));
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`"${id}" is not a template part of ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        rendered[id] = partElement(this.id, id, part, html);
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.children);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const placed = (this.#parts[id] = root ? content : fresh);
        if (prior) this._syncPartState(id, placed, prior, state);
        this._attachPartListeners(id, placed, options);
      }
    }

    /** Focus is remembered only by id or name, and without its caret. */
    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${name}"]`;
      state.scrollPositions = (this.#part(partId).scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = find(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) find(fresh, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) find(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(partId: string, root: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(partId).forms ?? {})) {
        const form = find(root, selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => {
          this._onChangeForm(config, event);
        });
      }
    }

    override _tearDown(options: Context): void {
      super._tearDown(options);
      this.#parts = {};
    }
  }
  return HandlebarsApplication as Base & typeof HandlebarsApplication;
}
