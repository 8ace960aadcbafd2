import { valueAt, withValueAt } from "../engine/paths.ts";
import { orRefusal, Refusal, refuse } from "../engine/refusal.ts";
import { fill, type Shape } from "../engine/shape.ts";
import { difference } from "../engine/writes.ts";
import { read, warn } from "../foundry/language.ts";
import { lookUp } from "../foundry/lookup.ts";
import { snapshot } from "../foundry/source.ts";
import { updateOf } from "../foundry/update.ts";
import { around, type ProseMirror } from "./applications.ts";
import { formulaError, shapeOf } from "./editor.ts";

/** Saves what a user types on a sheet: that one value, and never the whole form, which may be out of date. */

type Typed = HTMLElement & Partial<Pick<HTMLInputElement, "type" | "value" | "checked">>;

/** Saves one value, or with undefined removes it, and says whether it was accepted. */
async function save(
  { dataset: { uuid = "", path = "" } }: HTMLElement,
  valueOf: (shape: Shape | undefined, old: unknown) => unknown,
): Promise<boolean> {
  const world = snapshot();
  const doc = world.get(uuid);
  if (!doc) return false;
  const fields = orRefusal(() => {
    const edited = withValueAt(doc, path, valueOf(shapeOf(world, doc, path), valueAt(doc, path)));
    if (!edited.name.trim()) refuse("refusal.blankName");
    const kind = world.kindOf(doc);
    return difference(doc, kind ? { ...edited, system: fill(kind.shape, edited.system) } : edited);
  });
  if (fields instanceof Refusal) {
    warn(fields.reason);
    return false;
  }
  await lookUp(uuid)?.update(updateOf(doc, fields));
  return true;
}

function typedValue(control: Typed, shape: Shape | undefined): unknown {
  const { value = "" } = control;
  if (control.type === "checkbox") return control.checked;
  if (shape?.layout.form === "variant") return { type: value };
  if (control.type !== "number") return value;
  return value === "" ? (shape?.layout.form === "maybe" ? null : refuse("refusal.blankNumber")) : Number(value);
}

export async function saveChange(event: Event): Promise<void> {
  const control: Typed | null = around(event, "[data-path]");
  if (!control || (await save(control, (shape) => typedValue(control, shape)))) return;
  // Foundry's editor reports a value that is put into it as one more change.
  if (control.nodeName === "PROSE-MIRROR") return;
  control.value = String(valueAt(snapshot().get(control.dataset.uuid ?? ""), control.dataset.path ?? ""));
}

/** Saves the text in any rich text editor that is open. */
export function saveProse(root: HTMLElement | undefined): void {
  for (const editor of root?.querySelectorAll<ProseMirror>("prose-mirror") ?? []) if (editor.open) editor.save();
}

function withNewEntry(shape: Shape | undefined, old: unknown): unknown {
  if (!shape || !("of" in shape.layout)) return old;
  const fresh = fill(shape.layout.of);
  if (shape.layout.form === "maybe") return fresh;
  return Array.isArray(old)
    ? [...(old as unknown[]), fresh]
    : { ...(old as object), [foundry.utils.randomID()]: fresh };
}

/** The editor's add and remove buttons, and the mark on a formula that cannot be read. */
export function watchEditor(root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const [add, remove] = [around(event, "[data-add]"), around(event, "[data-remove]")];
    if (add) void save(add, withNewEntry);
    if (remove) void save(remove, (shape) => (shape?.layout.form === "maybe" ? null : undefined));
  });
  root.addEventListener("input", (event) => {
    const control: Typed | null = around(event, "[data-formula]");
    const world = snapshot();
    const doc = world.get(control?.dataset.uuid ?? "");
    const note = control?.closest(".sr-entry")?.querySelector(".sr-error");
    if (!control || !doc || !note) return;
    const error = formulaError(world, doc, control.value ?? "");
    note.textContent = read(error ?? "");
    control.setAttribute("aria-invalid", String(error !== undefined));
  });
}
