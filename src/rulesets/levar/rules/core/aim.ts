import { targetsOf } from "../../../../engine/form.ts";
import { identifierOf } from "../../../../engine/identifier.ts";
import type { Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import type { Gap } from "../../../../engine/source.ts";
import { bearerOf, isPacked } from "../../../../engine/uuid.ts";
import type { World } from "../../../../engine/world.ts";

export interface Aimed {
  targets: string[];
  target: string;
}

/** The actor aimed at, if there is just one. A dialog may be open before there is. */
export function aimedAt(world: World, input: Aimed): Doc | undefined {
  const [uuid = "", second] = targetsOf(input);
  return !second && bearerOf(uuid) === uuid && !isPacked(uuid) ? world.get(uuid) : undefined;
}

export function needTarget(world: World, input: Aimed): Doc {
  return aimedAt(world, input) ?? refuse("levar.aim.needsOne");
}

/** Undefined where the distance cannot be known, and then the deed goes ahead. */
export function gapBetween({ source }: World, one: Doc, other: Doc): Gap | undefined {
  const [from, to] = [source.spotOf(one.uuid), source.spotOf(other.uuid)];
  return from && to && source.gap(from, to);
}

export function requireSight(play: Play, actor: Doc, target: Doc): void {
  play.require(!gapBetween(play, actor, target)?.blocked, "levar.aim.outOfSight", { name: play.name(target) });
}

export function areAllies({ source }: World, one: Doc, other: Doc): boolean {
  const side = source.sideOf(one.uuid);
  return one.uuid === other.uuid || (side !== "neutral" && side === source.sideOf(other.uuid));
}

/** A name for the round that any of these is fighting in, or blank outside combat. */
export function roundOf(world: World, ...actors: Doc[]): string {
  const [turn] = actors.flatMap(({ uuid }) => world.source.turnOf(uuid) ?? []);
  return turn ? identifierOf(`${turn.combat} ${turn.round}`) : "";
}
