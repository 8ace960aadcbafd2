import { ProseMirrorElement } from "./prose-mirror.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

const isControl = (field: Element): field is Control =>
  [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, ProseMirrorElement].some((kind) => field instanceof kind);

function cast(value: string, dtype: string | undefined): unknown {
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "" ? null : value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field: Control): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map(({ value }) => cast(value, dtype));
  }
  if (!(field instanceof HTMLInputElement)) return cast(field.value, dtype);
  if (field.type === "checkbox" && (!field.hasAttribute("value") || dtype === "Boolean")) return field.checked;
  if (["checkbox", "radio"].includes(field.type) && !field.checked) return null;
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

function groupValue(group: Control[]): unknown {
  const values = group.map(valueOf);
  if (group.every((field) => field.matches("[type=radio]"))) return values.find((value) => value !== null) ?? null;
  return group.length > 1 ? values : values[0];
}

/** A form's enabled, named fields as typed values. Keys stay dotted, and a repeated name gives an array. */
export class FormDataExtended extends FormData {
  #object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map<string, Control[]>();
    for (const field of [...form.elements].filter(isControl)) {
      const left = (!disabled && field.matches(":disabled")) || (!readonly && field.hasAttribute("readonly"));
      if (field.name && !left) groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    for (const [name, group] of groups) this.set(name, groupValue(group));
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      const { edit = "" } = image.dataset;
      if (!this.has(edit)) this.set(edit, image.getAttribute("src"));
    }
  }

  get object(): Record<string, unknown> {
    return this.#object;
  }

  override set(name: string, value: unknown): void {
    this.#object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
