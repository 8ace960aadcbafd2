import { dropOrder, refuseDrop } from "../engine/drops.ts";
import { orRefusal, Refusal, refuse } from "../engine/refusal.ts";
import { warn } from "../foundry/language.ts";
import { loadNamedIn } from "../foundry/lookup.ts";
import { snapshot } from "../foundry/source.ts";
import type { Window } from "./applications.ts";
import { issue } from "./orders.ts";

/** Drops a document on the first of these that has a use for it: an item's row, say, and then its actor. */
export async function drop(uuid: string, onto: readonly string[], event: DragEvent, from?: Window): Promise<void> {
  await loadNamedIn(uuid);
  const world = snapshot();
  const order = orRefusal(() => {
    const dropped = world.get(uuid) ?? refuse("refusal.itemGone");
    const places = onto.flatMap((place) => world.get(place) ?? []);
    const [first] = places.flatMap((place) => dropOrder(world, dropped, place) ?? []);
    return first ?? refuseDrop(world, dropped, places.at(-1) ?? refuse("refusal.itemGone"));
  });
  if (order instanceof Refusal) warn(order.reason);
  else await issue(order, { quick: event.shiftKey, from });
}
