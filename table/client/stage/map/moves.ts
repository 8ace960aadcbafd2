import { clamp } from "es-toolkit";
import { me, type Point, type Scene } from "../world.ts";
import { canvas } from "./canvas.ts";

/** The nearest grid space at which a token of this size stands wholly on the scene. */
export function snap(scene: Scene, { x, y }: Point, { width, height }: { width: number; height: number }): Point {
  const { size } = scene.grid;
  return {
    x: clamp(Math.round(x / size) * size, 0, scene.width - width * size),
    y: clamp(Math.round(y / size) * size, 0, scene.height - height * size),
  };
}

export async function moveSelected(offset: Point): Promise<void> {
  const { scene } = canvas;
  const tokens = canvas.tokens.controlled;
  if (!scene) return;
  const updates = tokens.map(({ document: token }) => ({
    _id: token.id,
    ...snap(scene, { x: token.x + offset.x, y: token.y + offset.y }, token),
  }));
  try {
    await scene.updateEmbeddedDocuments("Token", updates, { constrainOptions: { ignoreWalls: true } });
  } finally {
    for (const token of tokens) if (canvas.tokens.get(token.id)) token.refresh();
  }
}

export async function hideSelected(): Promise<void> {
  const updates = canvas.tokens.controlled.map(({ id, document }) => ({ _id: id, hidden: !document.hidden }));
  if (me().isGM) await canvas.scene?.updateEmbeddedDocuments("Token", updates);
}

export async function deleteSelected(): Promise<void> {
  if (me().isGM) await canvas.scene?.deleteEmbeddedDocuments("Token", [...canvas.tokens.controlledObjects.keys()]);
}
