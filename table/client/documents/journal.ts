import { omit } from "es-toolkit";
import { CONST } from "../core/constants.ts";
import { ArrayField, BooleanField, ObjectField, HTMLField, SchemaField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { choiceField, EmbeddedCollectionField, listed, numberField, ownershipField, typed } from "./document-fields.ts";
import { Document } from "./document.ts";

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    // The pack tool adds `categories` to every entry. The table keeps them and shows none.
    const categories = new ArrayField(new ObjectField());
    return { ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage"), categories };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare title: { show: boolean; level: number };
  declare text: { content: string };

  static override get TYPES(): string[] {
    return ["text", ...super.TYPES.slice(1)];
  }

  static override defineSchema(): Schema {
    const formats = CONST.JOURNAL_ENTRY_PAGE_FORMATS;
    return {
      ...omit(listed(), ["folder"]),
      ...typed("JournalEntryPage", "text"),
      title: new SchemaField({
        show: new BooleanField({ initial: true }),
        level: numberField(1, { integer: true, min: 1, max: 6 }),
      }),
      text: new SchemaField({
        content: new HTMLField(),
        markdown: new StringField(),
        format: choiceField(formats, formats.HTML),
      }),
      ownership: ownershipField(CONST.DOCUMENT_OWNERSHIP_LEVELS.INHERIT),
    };
  }
}
