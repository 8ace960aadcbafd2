import Handlebars from "handlebars";
import { i18n } from "../core/i18n.ts";
import { element } from "./dom.ts";
import {
  type ChoiceConfig,
  choicesOf,
  type Field,
  formGroup,
  formInput,
  type InputConfig,
  optionElements,
} from "./inputs.ts";

interface Call<Hash = Record<string, unknown>> {
  name: string;
  hash: Hash;
}

const safe = (...nodes: Element[]): Handlebars.SafeString =>
  new Handlebars.SafeString(nodes.map(({ outerHTML }) => outerHTML).join(""));

function known(field: Field | undefined, helper: string): Field {
  if (!field) throw new Error(`{{${helper}}} was given a field that does not exist.`);
  return field;
}

/** Foundry's Handlebars helpers. The last argument of each is the call, which Handlebars adds. */
export const helpers: Record<string, Handlebars.HelperDelegate> = {
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Call) => hash,

  // A SafeString, as in Foundry: it is not escaped, and it is never `eq` to a string.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),

  localize: (key: string | Handlebars.SafeString, { hash }: Call) =>
    i18n.localize(
      key instanceof Handlebars.SafeString ? key.toString() : key,
      Object.keys(hash).length ? hash : undefined,
    ),

  numberFormat(value: number | string, { hash }: Call<{ decimals?: number; sign?: boolean }>) {
    const text = Number(value).toFixed(hash.decimals ?? 0);
    return new Handlebars.SafeString(hash.sign && Number(value) >= 0 ? `+${text}` : text);
  },

  numberInput: (value: unknown, { hash }: Call) => safe(element("input", { type: "number", value, ...hash })),

  selectOptions: (choices: object, { hash }: Call<ChoiceConfig>) => safe(...optionElements(choices, hash)),

  radioBoxes(name: string, choices: object, { hash }: Call<ChoiceConfig & { checked?: string | number }>) {
    const boxes = choicesOf(choices, hash).map(({ value, label }) => {
      const input = element("input", { type: "radio", name, value, checked: value === String(hash.checked) });
      return element("label", { class: "checkbox" }, input, ` ${label}`);
    });
    return safe(...boxes);
  },

  formInput: (field: Field | undefined, { hash }: Call<InputConfig>) =>
    safe(formInput(known(field, "formInput"), hash)),
  formGroup: (field: Field | undefined, { hash }: Call<InputConfig>) =>
    safe(formGroup(known(field, "formGroup"), hash)),

  // Handlebars itself lets an unknown helper pass when it has only named arguments.
  helperMissing(...args: unknown[]) {
    const { name, hash } = args.at(-1) as Call;
    if (args.length > 1 || Object.keys(hash).length > 0) throw new Error(`Missing helper: "${name}"`);
  },
};
