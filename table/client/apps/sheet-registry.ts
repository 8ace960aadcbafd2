import type { DocumentSheetV2 } from "./document-sheet.ts";

export type SheetClass = new (options: { document: never }) => DocumentSheetV2;

interface Registration {
  id: string;
  documentName: string;
  cls: SheetClass;
  types?: readonly string[] | undefined;
  makeDefault?: boolean | undefined;
}

interface SheetOptions {
  types?: readonly string[];
  makeDefault?: boolean;
  label?: string | (() => string);
}

let registrations: Registration[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    scope: string,
    cls: SheetClass,
    options: SheetOptions = {},
  ): void {
    registrations.push({ id: `${scope}.${cls.name}`, documentName, cls, ...options });
  },

  unregisterSheet({ documentName }: { documentName: string }, scope: string, cls: SheetClass): void {
    const id = `${scope}.${cls.name}`;
    registrations = registrations.filter((entry) => entry.id !== id || entry.documentName !== documentName);
  },
};

/** The default sheet of a document's type. Foundry has none for actors and items, so there may be none. */
export function sheetClassFor(document: { documentName: string; type?: unknown }): SheetClass | undefined {
  const type = typeof document.type === "string" ? document.type : "base";
  const fitting = registrations.filter(
    (entry) => entry.documentName === document.documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast((entry) => entry.makeDefault) ?? fitting.at(-1))?.cls;
}
