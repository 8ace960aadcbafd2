import { sumBy } from "es-toolkit";
import type { Play } from "../../../../engine/play.ts";
import { say, type Text } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { score } from "../core/abilities.ts";
import type { Being } from "../kinds/beings.ts";
import { BINDABLE, type Binding, type BoundSpirit } from "../kinds/binding.ts";

export interface Load {
  /** The POW of the inert spirits carried. */
  inert: number;
  mostInert: number;
  /** How many natural and companion spirits. */
  willed: number;
  mostWilled: number;
}

/** What a being carries against its two CHA limits, with one more spirit if given. */
export function loadOf(world: World, being: Being, more?: BoundSpirit): Load {
  const carried = world
    .within(BINDABLE, being)
    .flatMap(({ system }) => (system.carried === "stored" ? [] : (system.spirit ?? [])));
  const spirits = more ? [...carried, more] : carried;
  const inert = spirits.filter(({ nature }) => nature === "inert");
  const cha = score(world, being, "cha");
  return {
    inert: sumBy(inert, ({ characteristics }) => characteristics.pow),
    mostInert: cha,
    willed: spirits.length - inert.length,
    mostWilled: Math.floor(cha / 3),
  };
}

/** How the load breaks the limit that this spirit counts against, if it does. */
export function overload(load: Load, { nature }: BoundSpirit): Text | undefined {
  if (nature === "inert") return load.inert > load.mostInert ? say("spirit.overInert", { ...load }) : undefined;
  return load.willed > load.mostWilled ? say("spirit.overWilled", { ...load }) : undefined;
}

/** A binding that has just arrived past a limit is put away, and the card says why. */
export function storeIfOverloaded(play: Play, binding: Binding, being: Being): void {
  const { spirit, carried } = binding.system;
  const why = spirit && carried !== "stored" && overload(loadOf(play, being), spirit);
  if (!why) return;
  play.set(binding, "system.carried", "stored");
  play.line({ text: say("spirit.arrivesStored", { binding: binding.name }), detail: why, audience: [being.uuid] });
}
