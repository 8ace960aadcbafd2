import type { Option } from "../../../../../engine/form.ts";
import type { Doc } from "../../../../../engine/kind.ts";
import type { Play } from "../../../../../engine/play.ts";
import { refuse } from "../../../../../engine/refusal.ts";
import { say } from "../../../../../engine/words.ts";
import type { World } from "../../../../../engine/world.ts";
import type { Spirit } from "../../kinds/beings.ts";
import { BINDABLE, type Binding, type BoundSpirit } from "../../kinds/binding.ts";
import { MOST_CAPACITY } from "../../kinds/bound-spirit.ts";
import { outOfTouch } from "../castables.ts";
import { asActor, asData } from "../embody.ts";
import { carryLinks } from "../link/links.ts";
import { vanish } from "../presence.ts";

export const isBinding = ({ system }: Binding): boolean => system.capacity > 0 || system.spirit !== null;

export const isEmptyBinding = ({ system }: Binding): boolean => system.capacity > 0 && !system.spirit;

const emptyBindings = (world: World, keeper: Doc): Binding[] => world.within(BINDABLE, keeper).filter(isEmptyBinding);

export function bindingOptions(world: World, keeper: Doc): Option[] {
  return emptyBindings(world, keeper).map((binding) => ({
    value: binding.uuid,
    label: say("binding.option", { binding: binding.name, capacity: binding.system.capacity }),
    barred: outOfTouch(world, keeper, binding),
  }));
}

/** The capacity that a spirit needs: a point for each characteristic that it has. */
export const bulkOf = ({ characteristics }: Pick<BoundSpirit, "characteristics">): number =>
  Object.values(characteristics).filter((score) => score > 0).length;

/** Puts a spirit in, or with null takes it out. */
export function lodge(play: Play, binding: Binding, spirit: BoundSpirit | null): Binding {
  play.remake(binding, "system.spirit", spirit);
  return binding;
}

export function enchant(play: Play, object: Binding, capacity: number): Binding {
  if (capacity > MOST_CAPACITY) refuse("binding.overCapacity", { most: MOST_CAPACITY });
  play.remake(object, "system.capacity", capacity);
  return object;
}

export function checkRoom(play: Play, binding: Binding, spirit: Spirit): void {
  const data = { binding: binding.name, capacity: binding.system.capacity, name: play.name(spirit) };
  if (!isBinding(binding)) refuse("binding.notEnchanted", data);
  if (binding.system.spirit) refuse("binding.notEmpty", data);
  play.require(bulkOf(spirit.system) <= binding.system.capacity, "binding.tooSmall", data);
}

export function requireAtHand(play: Play, keeper: Doc, binding: Binding): void {
  play.forbid(outOfTouch(play, keeper, binding));
}

/** One of the keeper's own bindings, ready for this spirit. */
export function bindingFor(play: Play, keeper: Doc, named: string, spirit: Spirit): Binding {
  if (!named) refuse("binding.noneEmpty", { name: play.name(keeper) });
  const binding = play.owned(BINDABLE, keeper, named);
  checkRoom(play, binding, spirit);
  requireAtHand(play, keeper, binding);
  return binding;
}

/** The spirit goes in with its MP, its spells and its links, and is an actor no more. */
export async function enter(play: Play, spirit: Spirit, binding: Binding): Promise<Binding> {
  const full = lodge(play, binding, asData(play, spirit));
  carryLinks(play, spirit, full);
  await vanish(play, spirit);
  return full;
}

export function leave(play: Play, binding: Binding, keeper: Doc): Spirit {
  const data = binding.system.spirit ?? refuse("binding.empty", { binding: binding.name });
  const spirit = asActor(play, data, keeper);
  carryLinks(play, lodge(play, binding, null), spirit);
  return spirit;
}
