import { stepper, type Field } from "../../../../engine/form.ts";
import { decimal, group, maybe, type Values } from "../../../../engine/shape.ts";
import type { Point, Stage } from "../../../../engine/source.ts";
import { say } from "../../../../engine/words.ts";

const FARTHEST = 1000;

/** Spread into an input that chooses a place: a point on the scene in pixels, and metres to go from there. */
export const PLACED = {
  place: maybe(group({ x: decimal(), y: decimal() })),
  east: decimal(0, -FARTHEST, FARTHEST),
  north: decimal(0, -FARTHEST, FARTHEST),
};

export type Placed = Values<typeof PLACED>;

export function shifted({ pixelsPerMetre }: Stage, from: Point, { east, north }: Placed): Point {
  return { x: from.x + east * pixelsPerMetre, y: from.y - north * pixelsPerMetre };
}

export function shiftFields({ place, east, north }: Placed): Field[] {
  return [
    stepper("east", say("map.east"), east, -FARTHEST, FARTHEST, say(place ? "map.fromDrop" : "map.orDrag")),
    stepper("north", say("map.north"), north, -FARTHEST, FARTHEST),
  ];
}
