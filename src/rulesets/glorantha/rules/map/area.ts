import { mapValues } from "es-toolkit";
import type { Doc } from "../../../../engine/kind.ts";
import { OBSERVER, ownershipOf } from "../../../../engine/ownership.ts";
import { valueAt } from "../../../../engine/paths.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { dependentsOf, sustain } from "../../../../engine/running.ts";
import type { Point, Stage } from "../../../../engine/source.ts";
import { documentNameOf, parentOf } from "../../../../engine/uuid.ts";
import type { World } from "../../../../engine/world.ts";
import type { Plan } from "../casting/plan.ts";
import type { RunningSpell } from "../casting/running-spell.ts";
import type { Spellcast } from "../casting/spellcast.ts";

/** The lights and regions that spells keep on a scene. The numbers are Foundry's own. */

export const VISIBLE_TO = { anyone: 2, observers: 3 };

const LARGEST = { metres: 10_000, str: 100_000 };

export function checkArea(play: Play, { cast }: Plan, metres: number, str = 1): void {
  if (metres <= 0 || metres > LARGEST.metres) refuse("map.badSize", { most: LARGEST.metres });
  if (str <= 0 || str > LARGEST.str) refuse("map.badStrength", { most: LARGEST.str });
  if (cast.place && !play.gmWrites) refuse("refusal.needsGM");
}

/** The spell's light or region on the scene in view. */
export function drawn(world: World, effect: RunningSpell, documentName: "AmbientLight" | "Region"): Doc | undefined {
  return dependentsOf(world, effect).find(
    ({ uuid }) => documentNameOf(uuid) === documentName && parentOf(uuid) === world.source.stage?.scene,
  );
}

export function draw(
  play: Play,
  effect: RunningSpell,
  documentName: "AmbientLight" | "Region",
  { scene }: Stage,
  data: object,
): void {
  sustain(play, effect, play.place(documentName, scene, { name: effect.name, ...data }));
}

/** Where a spell that is cast at a place stands, if there is a map. */
export function siteOf({ source: { stage } }: World, { place }: Spellcast): (Point & { stage: Stage }) | undefined {
  return stage && place?.scene === stage.scene ? { stage, x: place.x, y: place.y } : undefined;
}

export const pixel = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

export function elevationOf(world: World, actor: string): number {
  return Number(world.get(world.source.spotOf(actor)?.token ?? "")?.elevation ?? 0);
}

export const circle = (centre: Point, radius: number) => ({ type: "circle", ...pixel(centre), radius });

/** A region's one shape, as it lies now: the GM may have moved it by hand. */
export function shapeOf(
  region: Doc | undefined,
): (Point & Partial<Record<"radius" | "width" | "height", number>>) | undefined {
  return valueAt(region, "shapes.0") as ReturnType<typeof shapeOf>;
}

/** The ownership that shows a region to whoever observes this actor. */
export function seenBy(actor: Doc | undefined): Record<string, number> {
  return mapValues(ownershipOf(actor), (level) => (level >= OBSERVER ? OBSERVER : 0));
}
