import type { Data } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";
import { escapeHTML } from "../data/utils.ts";
import type { Document } from "./document.ts";

export interface CreateDialogOptions {
  types?: string[];
}

// Loaded on use, since applications import documents.
const dialog = async () => (await import("../apps/dialog.ts")).DialogV2;

export async function askToCreate(
  documentClass: typeof Document,
  data: Data,
  createOptions: Data,
  { types }: CreateDialogOptions,
) {
  const offered = documentClass.TYPES.filter((type) => type !== "base" && (types?.includes(type) ?? true));
  const options = offered.map(
    (type) =>
      `<option value="${type}" ${type === data.type ? "selected" : ""}>${escapeHTML(documentClass.defaultName({ type }))}</option>`,
  );
  const row = (label: string, input: string) => `<label class="form-group">${i18n.localize(label)} ${input}</label>`;
  const title = `Create ${documentClass.defaultName()}`;
  const answer = (await (
    await dialog()
  ).input({
    window: { title },
    content:
      row("Name", `<input type="text" name="name" value="${escapeHTML(data.name ?? "")}" autofocus>`) +
      (offered.length ? row("Type", `<select name="type">${options.join("")}</select>`) : ""),
    ok: { label: title },
  })) as { name: string; type?: string } | null;
  if (!answer) return null;
  const name = answer.name.trim() || documentClass.defaultName(answer);
  return documentClass.create({ ...data, ...answer, name }, { renderSheet: true, ...createOptions });
}

export async function askToDelete(document: Document) {
  const content = `<p>Delete ${escapeHTML(document.name)} for good?</p>`;
  const agreed = await (await dialog()).confirm({ window: { title: `Delete ${document.documentName}` }, content });
  return agreed ? document.delete() : agreed;
}
