import { pick } from "es-toolkit";
import type { Doc } from "../../../../engine/kind.ts";
import { valueAt } from "../../../../engine/paths.ts";
import type { Play } from "../../../../engine/play.ts";
import { placeToken } from "../../../../engine/presence.ts";
import { fill } from "../../../../engine/shape.ts";
import { parentOf } from "../../../../engine/uuid.ts";
import type { World } from "../../../../engine/world.ts";
import { SPIRIT, type Spirit } from "../kinds/beings.ts";
import { BOUND_SPIRIT, type BoundSpirit } from "../kinds/bound-spirit.ts";
import { SKILL } from "../kinds/skills.ts";
import { SPIRIT_SPELL } from "../kinds/spells.ts";
import { arrival } from "./presence.ts";

/** A spirit is an actor while it is free, and data while it lives in something. */

/** What its keeper will call it: its token's name, since the GM's name for it in the sidebar may be a secret. */
export function shownName(world: World, spirit: Spirit): string {
  const pictured = valueAt(spirit, "prototypeToken.name") as string | undefined;
  return world.source.spotOf(spirit.uuid)?.name ?? (parentOf(spirit.uuid) ? undefined : pictured) ?? spirit.name;
}

export function asData(world: World, spirit: Spirit): BoundSpirit {
  const [spells, skills] = [world.within(SPIRIT_SPELL, spirit), world.within(SKILL, spirit)];
  const mp = { value: spirit.system.mp.value };
  return fill(BOUND_SPIRIT, { ...spirit.system, name: shownName(world, spirit), img: spirit.img, mp, spells, skills });
}

/** Gives an actor the spirit's spells and skills, as items. */
export function teach(play: Play, actor: Doc, { spells, skills }: BoundSpirit): Doc[] {
  return [
    ...spells.map((spell, sort) =>
      play.create(SPIRIT_SPELL, actor, { ...pick(spell, ["name", "img", "system"]), sort }),
    ),
    ...skills.map((skill) => play.create(SKILL, actor, skill)),
  ];
}

/** The spirit stands free beside `from`, the being that it was with. Its `keeper` knows it. */
export function asActor(play: Play, data: BoundSpirit, from: Doc, keeper = from): Spirit {
  const look = { name: spiritName(data), img: data.img };
  const spirit = play.create(SPIRIT, null, { ...look, ...arrival(look, keeper), system: data });
  teach(play, spirit, data);
  placeToken(play, spirit, from);
  return spirit;
}

/** A nameless spirit goes by what it does. */
export const spiritName = ({ name, spells, species }: BoundSpirit): string =>
  name || (spells[0]?.name ?? species) || "?";
