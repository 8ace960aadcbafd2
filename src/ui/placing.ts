import type { Order } from "../engine/card.ts";
import { placed } from "../engine/moves.ts";
import type { Point } from "../engine/source.ts";
import { snapshot } from "../foundry/source.ts";
import { hooks } from "../foundry/v14.ts";
import { issue } from "./orders.ts";

/** A sheet's row that is dropped on the map gives its order at that point, if the order takes a place. */
export function watchPlacing(): void {
  hooks().on("dropCanvasData", (_: unknown, data: Point & { spiritAndRune?: { order: Order } }, event: DragEvent) => {
    const order = data.spiritAndRune && placed(snapshot(), data.spiritAndRune.order, data);
    if (order) void issue(order, { quick: event.shiftKey });
    return !order;
  });
}
