import { partition } from "es-toolkit";
import type { Outcome } from "./perform.ts";
import { Play } from "./play.ts";
import { asRefusal, type Refusal } from "./refusal.ts";
import type { Source } from "./source.ts";
import { documentNameOf } from "./uuid.ts";
import type { World } from "./world.ts";
import { writesBetween } from "./writes.ts";

const MOST_ROUNDS = 10;

/** The world as it will be once the draft is saved. */
function sourceAfter(draft: Play): Source {
  const changed: Partial<Source> = {
    now: draft.now,
    read(uuid) {
      const doc = draft.get(uuid);
      return doc && { ...doc };
    },
    inside: (parent, documentName) => draft.children(parent, documentName).map(({ uuid }) => uuid),
    onItems: (actor) => draft.onItems(actor).map(({ uuid }) => uuid),
    labelled: (label) => draft.labelled(label).filter((uuid) => draft.get(uuid)),
  };
  return Object.assign(Object.create(draft.source) as Source, changed);
}

/**
 * Performs the orders that follow an action, each on its own card and in the world that those before it leave, and
 * gives the writes of them all as one batch. One that is refused is passed over, unless they all are.
 */
export async function withSequel<O extends object>(
  first: Outcome,
  ordersIn: (world: World) => O[],
  performIn: (source: Source, order: O, place: number) => Promise<Outcome>,
): Promise<Outcome> {
  const total = new Play(first.play.source, first.play.book, first.play.viewer);
  const parts: Outcome[] = [];
  const keep = (outcome: Outcome): void => {
    for (const uuid of outcome.play.before.keys()) total.put(uuid, outcome.play.get(uuid));
    total.now = outcome.play.now;
    parts.push(outcome);
  };
  keep(first);
  const tried = new Set<string>();
  const refusals: Refusal[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const order of ordersIn(total).filter((each) => !tried.has(JSON.stringify(each)))) {
      tried.add(JSON.stringify(order));
      await performIn(sourceAfter(total), order, tried.size).then(keep, (error: unknown) =>
        refusals.push(asRefusal(error)),
      );
    }
  }
  if (refusals[0] && refusals.length === tried.size) throw refusals[0];
  const [cards, others] = partition([...total.before.keys()], (uuid) => documentNameOf(uuid) === "ChatMessage");
  const writes = [others, cards].flatMap((uuids) =>
    writesBetween(
      uuids,
      (uuid) => total.before.get(uuid),
      (uuid) => total.get(uuid),
    ),
  );
  return { play: total, writes, card: first.card, parts };
}
