import { omit } from "es-toolkit";
import { ColorField, HTMLField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { listed, nameField } from "./document-fields.ts";
import { Document } from "./document.ts";
import { worldCollection } from "./world.ts";

export class Folder extends Document {
  static override documentName = "Folder";

  declare folder: Folder | null;

  static override defineSchema(): Schema {
    return {
      ...omit(listed(), ["ownership"]),
      type: nameField(),
      description: new HTMLField(),
      sorting: new StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      color: new ColorField(),
    };
  }

  get contents(): Document[] {
    return worldCollection(this.type)?.filter((document) => document._source.folder === this.id) ?? [];
  }
}
