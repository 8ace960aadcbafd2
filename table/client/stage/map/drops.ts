import { notifications } from "../../apps/index.ts";
import { Hooks } from "../../core/index.ts";
import type { DragData } from "../drag.ts";
import { type Actor, documentClass, me, resolve, world } from "../world.ts";
import { canvas } from "./canvas.ts";
import { snap } from "./moves.ts";
import { viewport } from "./viewport.ts";

/** An actor becomes a token. Anything else, an item on a token included, is the system's to handle in `dropCanvasData`. */
export async function dropOnMap(dropped: DragData, event: DragEvent): Promise<void> {
  const { scene } = canvas;
  const data = { ...dropped, ...viewport.pointAt(event) };
  if (!scene || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!me().isGM) {
    notifications.warn("Only a GM may place tokens.");
    return;
  }
  const found = await resolve<Actor>(data.uuid);
  const actor = found?.pack ? await documentClass<Actor>("Actor").create(world.actors.fromCompendium(found)) : found;
  if (!actor) return;
  const token = await actor.getTokenDocument({ hidden: event.altKey }, { parent: scene });
  const half = scene.grid.size / 2;
  const corner = snap(scene, { x: data.x - token.width * half, y: data.y - token.height * half }, token);
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...corner }]);
}
