import { type Doc, me } from "./world.ts";

/** Opens a document's sheet for a user who may see something of it. */
export async function openSheet(document: Doc | null | undefined): Promise<void> {
  if (!document?.testUserPermission(me(), "LIMITED")) return;
  if (!document.sheet) throw new Error(`No sheet is registered for the ${document.documentName} ${document.name}.`);
  await document.sheet.render({ force: true });
}
