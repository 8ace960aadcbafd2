import { uniq } from "es-toolkit";
import { figure } from "../../../../engine/figures.ts";
import { is } from "../../../../engine/kind.ts";
import { leaveToGM } from "../../../../engine/other-games.ts";
import type { Play } from "../../../../engine/play.ts";
import type { Point } from "../../../../engine/source.ts";
import { GM_ONLY, say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { definePart, type Spellcast } from "../casting/spellcast.ts";
import { ignite } from "../combat/fire.ts";
import { rollTest, succeeded } from "../core/d20.ts";
import { isAwake } from "../core/health.ts";
import { CHARACTER, type Character } from "../kinds/character.ts";
import { partOf, type PartOf } from "../kinds/spell.ts";

const METRES_PER_YARD = 0.9144;

/** Those in the arc that is centred on the first target, or with `back` in the opposite one. Off the map, those aimed at. */
function inArc({ source }: World, cast: Spellcast, { arcYards, arcDegrees }: PartOf<"gout">, back = false): string[] {
  const [from, aim] = [source.spotOf(cast.caster), source.spotOf(cast.targets[0] ?? "")];
  if (!from || !aim) return back ? [] : cast.targets;
  const bearing = ({ x, y }: Point): number => Math.atan2(y - from.y, x - from.x);
  const edge = Math.cos((arcDegrees / 360) * Math.PI) - 1e-9;
  return uniq([...cast.targets, ...source.present()]).filter((uuid) => {
    const spot = source.spotOf(uuid);
    if (!spot) return !back;
    const gap = source.gap(from, spot);
    const ahead = Math.cos(bearing(spot) - bearing(aim)) * (back ? -1 : 1);
    return uuid !== cast.caster && ahead >= edge && !!gap && !gap.blocked && gap.metres <= arcYards * METRES_PER_YARD;
  });
}

const isHidden = (world: World, uuid: string): boolean => world.source.spotOf(uuid)?.hidden ?? false;

export function seenInArc(world: World, cast: Spellcast): string[] {
  const gout = partOf(cast.spell, "gout");
  return gout ? inArc(world, cast, gout).filter((uuid) => world.viewer.isGM || !isHidden(world, uuid)) : [];
}

/** A shield is taken up with close combat in the round of an exchange of blows, and in the next. */
function hasFreeShield(world: World, actor: Character): boolean {
  const { shieldUse, foughtAt } = actor.system;
  const fighting = foughtAt !== null && world.now - foughtAt <= world.source.roundSeconds;
  return shieldUse === "held" && !fighting && figure(world, actor, "system.shield") > 0 && isAwake(world, actor);
}

async function scorch(play: Play, cast: Spellcast, victims: string[]): Promise<void> {
  for (const victim of victims.flatMap((uuid) => play.get(uuid) ?? [])) {
    const audience = isHidden(play, victim.uuid) ? [victim.uuid] : [victim.uuid, cast.caster];
    const name = play.name(victim);
    if (!is(CHARACTER, victim)) {
      if (isHidden(play, victim.uuid)) play.line({ text: say("card.leftToGM", { name }), audience: GM_ONLY });
      else if (!cast.targets.includes(victim.uuid)) leaveToGM(play, victim);
      continue;
    }
    const shield = {
      label: say("castlemourn.gout.shield", { name }),
      base: figure(play, victim, "system.shield"),
      modifiers: [],
    };
    if (hasFreeShield(play, victim) && succeeded(await rollTest(play, victim, "shield", shield)))
      play.line({ text: say("castlemourn.gout.escapes", { name }), audience });
    else ignite(play, victim, audience);
  }
}

export async function blaze(play: Play, cast: Spellcast, gout: PartOf<"gout">): Promise<void> {
  play.line({ text: say("castlemourn.gout.leaps", { yards: gout.arcYards }), tone: "spirit" });
  await scorch(play, cast, inArc(play, cast, gout));
}

export const BURNING_HANDS = definePart("gout", {
  async mishap(play, cast, caster, gout) {
    play.line({ text: say("castlemourn.gout.blowsBack"), tone: "harm" });
    ignite(play, caster, [caster.uuid]);
    await scorch(play, cast, inArc(play, cast, gout, true));
  },
});
