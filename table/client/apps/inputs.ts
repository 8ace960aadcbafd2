import { sortBy } from "es-toolkit";
import { i18n } from "../core/i18n.ts";
import { fields } from "../data/index.ts";
import { element } from "./dom.ts";

export interface ChoiceConfig {
  selected?: unknown;
  blank?: string | boolean;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

export interface InputConfig extends ChoiceConfig {
  [attribute: string]: unknown;
  name?: string;
  label?: string;
  hint?: string;
  rootId?: string;
  classes?: string;
  choices?: object;
  options?: object;
  dataset?: Record<string, string>;
}

export interface Field {
  fieldPath: string;
  label?: string;
  hint?: string;
  required?: boolean;
  nullable?: boolean;
  blank?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  step?: number;
  choices?: object | (() => object);
  element?: Field;
}

interface Choice {
  value: string;
  label: string;
  group?: unknown;
  disabled?: unknown;
  selected?: unknown;
}

/** In an array of plain strings the values are the indexes, as in Foundry. */
export function choicesOf(choices: object, config: ChoiceConfig): Choice[] {
  const { valueAttr = Array.isArray(choices) ? "value" : "", labelAttr = "label" } = config;
  const list = Object.entries(choices).map(([key, entry]: [string, unknown]) => {
    const record = (typeof entry === "object" ? entry : { [labelAttr]: entry }) as Partial<
      Record<string, string | number>
    >;
    const label = String(record[labelAttr]);
    return {
      ...record,
      value: String(record[valueAttr] ?? key),
      label: config.localize ? i18n.localize(label) : label,
    };
  });
  return config.sort ? sortBy(list, ["label"]) : list;
}

export function optionElements(choices: object, config: ChoiceConfig): HTMLElement[] {
  const chosen = (config.selected instanceof Set ? [...config.selected] : [config.selected].flat()).map(String);
  const { blank, localize } = config;
  const top: HTMLElement[] = [];
  if (typeof blank === "string") top.push(element("option", { value: "" }, localize ? i18n.localize(blank) : blank));
  for (const { value, label, group, disabled, selected } of choicesOf(choices, config)) {
    const option = element("option", { value, disabled, selected: selected === true || chosen.includes(value) }, label);
    const heading = typeof group === "string" && (localize ? i18n.localize(group) : group);
    const existing = top.find((node) => node.getAttribute("label") === heading);
    if (existing) existing.append(option);
    else top.push(heading ? element("optgroup", { label: heading }, option) : option);
  }
  return top;
}

function select(field: Field, config: InputConfig): HTMLElement | undefined {
  const own = (field.element ?? field).choices;
  const given = config.options ?? config.choices;
  const declared = typeof own === "function" ? (own as () => object)() : own;
  const choices =
    given ?? (Array.isArray(declared) ? declared.map((value: unknown) => ({ value, label: value })) : declared);
  if (!choices) return undefined;
  const optional = !field.element && (field.blank === true || field.nullable === true || !field.required);
  const options = optionElements(choices, { blank: optional && "", ...config, selected: config.value });
  const dtype = field instanceof fields.NumberField && "Number";
  return element("select", { multiple: Boolean(field.element), "data-dtype": dtype }, ...options);
}

function control(field: Field, config: InputConfig): HTMLElement {
  const { value, toggled, enriched, min = field.min, max = field.max } = config;
  const list = select(field, config);
  if (list) return list;
  if (field instanceof fields.BooleanField) return element("input", { type: "checkbox", checked: Boolean(value) });
  if (field instanceof fields.NumberField) {
    const step = config.step ?? field.step ?? (field.integer ? 1 : "any");
    return element("input", { type: "number", value, min, max, step });
  }
  if (field instanceof fields.HTMLField) {
    const editor = element("prose-mirror" as "div", { value, toggled });
    return Object.assign(editor, { innerHTML: enriched ?? "" });
  }
  if (field instanceof fields.StringField) return element("input", { type: "text", value });
  throw new Error(`The practice table has no form input for the field ${field.fieldPath}.`);
}

export function formInput(field: Field, config: InputConfig): HTMLElement {
  const input = control(field, config);
  const { name = field.fieldPath, id, placeholder, disabled, readonly, required, autofocus } = config;
  const wanted = element("div", {
    name,
    id,
    placeholder,
    disabled,
    readonly,
    required,
    autofocus,
    class: config.classes,
  });
  for (const attribute of wanted.attributes) input.setAttribute(attribute.name, attribute.value);
  Object.assign(input.dataset, config.dataset);
  return input;
}

/** The label points at its input only when there is an `id` or a `rootId`, as in Foundry. */
export function formGroup(field: Field, { classes = "", ...config }: InputConfig): HTMLElement {
  const words = (text: string): string => (config.localize ? i18n.localize(text) : text);
  const id = config.id ?? (config.rootId && `${config.rootId}-${config.name ?? field.fieldPath}`);
  const hint = config.hint ?? field.hint;
  return element(
    "div",
    { class: `form-group ${config.stacked ? "stacked " : ""}${classes}`.trim(), hidden: config.hidden },
    element("label", { for: id }, words(config.label ?? (field.label || field.fieldPath))),
    element("div", { class: "form-fields" }, formInput(field, { ...config, id })),
    hint ? element("p", { class: "hint" }, words(hint)) : "",
  );
}
