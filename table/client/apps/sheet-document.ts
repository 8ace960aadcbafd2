import { fromUuid } from "../documents/uuid.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Context } from "./types.ts";

interface Embedded extends Iterable<SheetDocument> {
  get(id: string): SheetDocument | undefined;
  has(id: string): boolean;
}

/** What sheets and links need of a document. */
export interface SheetDocument {
  id: string;
  uuid: string;
  documentName: string;
  name?: string;
  type?: string;
  sort: number;
  pack: string | null;
  parent: SheetDocument | null;
  token?: SheetDocument | null;
  isOwner: boolean;
  items: Embedded;
  effects: Embedded;
  apps: Record<string, ApplicationV2>;
  sheet: ApplicationV2 | null;
  schema: { fields: object };
  _source: Context;
  testUserPermission(user: unknown, level: number | string): boolean;
  validate(options: Context): unknown;
  toObject(): Context;
  update(changes: Context, options?: Context): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[], options?: Context): Promise<SheetDocument[]>;
  updateEmbeddedDocuments(name: string, changes: object[]): Promise<SheetDocument[]>;
}

export async function findDocument(uuid: string, relative?: unknown): Promise<SheetDocument | null> {
  return (await fromUuid(uuid, { relative } as never)) as SheetDocument | null;
}

export function startDrag(event: DragEvent, document: Pick<SheetDocument, "documentName" | "uuid"> | undefined): void {
  if (!document) return;
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: document.documentName, uuid: document.uuid }));
}
