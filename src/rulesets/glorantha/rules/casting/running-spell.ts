import type { DocOf } from "../../../../engine/kind.ts";
import { defineTags } from "../../../../engine/labels.ts";
import { defineRunning } from "../../../../engine/running.ts";
import { flag, json } from "../../../../engine/shape.ts";
import type { Spellcast } from "./spellcast.ts";

export const RUNNING_SPELL = defineRunning("gloranthaSpell", {
  cast: json<Spellcast>(),
  /** The first roll that it modifies uses it up. */
  once: flag(),
  /** What its parts keep track of while it runs, each under a key of its own. */
  state: json<Record<string, unknown>>(),
});

export type RunningSpell = DocOf<typeof RUNNING_SPELL>;

/** A running spell is found by the types of its parts. A player can edit one that they bear, so it may have none. */
export const SPELL_TAGS = defineTags({
  sort: RUNNING_SPELL,
  of: ({ system }) => (system.cast as Partial<Spellcast>).spell?.parts.map(({ type }) => type) ?? [],
});
