import { clamp } from "es-toolkit";
import type { Field, Form } from "../engine/form.ts";
import { withValueAt } from "../engine/paths.ts";
import { around } from "./applications.ts";

/** A form's fields on the page: how they are drawn, and how what the user does is read back. */

export type Values = Record<string, unknown>;

const present = <T>(all: readonly (T | false | undefined)[] = []): T[] => all.filter((each): each is T => !!each);

function fieldContext(field: Field, id: string): object {
  const chosen = (value: string): boolean => [field.value].flat().includes(value);
  const options =
    "options" in field ? field.options.map((option) => ({ ...option, chosen: chosen(option.value) })) : [];
  return { ...field, id: `${id}-${field.name}`, is: { [field.control]: true }, options };
}

export function formContext(form: Form, id: string): object {
  return {
    ...form,
    fields: present(form.fields).map((field) => fieldContext(field, id)),
    figures: present(form.figures),
    warnings: present(form.warnings),
  };
}

/** The input with what the form shows laid over it, so that what is sent is what was seen. */
export function shownValues(form: Form, input: Values): Values {
  return present(form.fields).reduce((values, { name, value }) => withValueAt(values, name, value), input);
}

function valueOf(control: HTMLInputElement, root: HTMLElement): unknown {
  if (control.type === "number") return Number(control.value);
  if (control.type !== "checkbox") return control.value;
  if (!control.dataset.several) return control.checked;
  const boxes = root.querySelectorAll<HTMLInputElement>(`[data-field="${control.dataset.field ?? ""}"]:checked`);
  return [...boxes].map(({ value }) => value);
}

/** Reports each keystroke, tick and step. */
export function watchFields(root: HTMLElement, changed: (name: string, value: unknown) => void): void {
  const report = (control: HTMLInputElement | null): void => {
    if (control?.dataset.field) changed(control.dataset.field, valueOf(control, control.closest("fieldset") ?? root));
  };
  root.addEventListener("input", (event) => {
    report(around(event, "[data-field]") as HTMLInputElement | null);
  });
  root.addEventListener("click", (event) => {
    const button = around(event, "[data-step]");
    const control = button?.parentElement?.querySelector("input");
    if (!button || !control) return;
    const next = Number(control.value) + Number(button.dataset.step) * Number(control.step || 1);
    control.value = String(clamp(next, Number(control.min), Number(control.max)));
    report(control);
  });
}
