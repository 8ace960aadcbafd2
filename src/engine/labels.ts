import { completed, is, type Doc, type Sort } from "./kind.ts";
import { valueAt } from "./paths.ts";
import { Slot, type Rule, type Rulebook } from "./rulebook.ts";

/** Words to find documents by, through `world.every`, without reading all others of their type. */
export interface Tags<S = unknown> {
  sort: Sort<S>;
  /** An action that changes them goes on finding the document by the old ones. */
  of(doc: Doc<S>): readonly string[];
}

const TAGS = new Slot<Tags>();

export function defineTags<S>(tags: Tags<S>): Rule {
  return TAGS.define(tags);
}

export const labelFor = (type: string, tag?: string): string => (tag === undefined ? type : `${type} ${tag}`);

/** All that a document is indexed under: its type, its tags and, for a running effect, its caster's UUID. */
export function labelsOf(book: Rulebook, doc: Doc): string[] {
  const caster = valueAt(doc, "system.caster");
  const tags = book.all(TAGS).flatMap((each) => (is(each.sort, doc) ? each.of(completed(book, doc)) : []));
  return [undefined, ...tags, ...(typeof caster === "string" ? [caster] : [])].map((tag) => labelFor(doc.type, tag));
}
