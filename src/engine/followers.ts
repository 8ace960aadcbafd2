import type { Sort } from "./kind.ts";
import { valueAt, withValueAt } from "./paths.ts";
import { Slot, type Rule, type Rulebook } from "./rulebook.ts";

/** A saved number that keeps step with hand edits of another for as long as the two are equal. */
export interface Follower<S = unknown> {
  sort: Sort<S>;
  path: string;
  of(system: S): number;
}

const FOLLOWERS = new Slot<Follower>();

export function defineFollower<S>(follower: Follower<S>): Rule {
  return FOLLOWERS.define(follower);
}

/** What else changes, by path, when a document's `system` is edited. One follower may lead the next. */
export function followOn(book: Rulebook, type: string, before: object, after: object): Record<string, number> {
  const followed: Record<string, number> = {};
  let edited = { system: after };
  for (const follower of book.all(FOLLOWERS).filter(({ sort }) => sort.types.includes(type))) {
    const [was, will] = [follower.of(before), follower.of(edited.system)];
    const inStep = [{ system: before }, edited].every((doc) => valueAt(doc, follower.path) === was);
    if (!inStep || will === was) continue;
    followed[follower.path] = will;
    edited = withValueAt(edited, follower.path, will);
  }
  return followed;
}
