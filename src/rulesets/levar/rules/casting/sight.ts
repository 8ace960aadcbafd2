import { sumBy } from "es-toolkit";
import { defineAction } from "../../../../engine/action.ts";
import { figure } from "../../../../engine/figures.ts";
import { is } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { gapTo } from "../../../../engine/reach.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { ref } from "../../../../engine/shape.ts";
import { say, series } from "../../../../engine/words.ts";
import { requireAwake } from "../core/body.ts";
import { BEING, BOUND_SPIRIT, FREE_SPIRIT, type Being } from "../kinds/beings.ts";
import { MAGIC } from "../kinds/spells.ts";
import { natureName } from "../spirits/service.ts";

export const SIGHT = "system.bonus.fairieSight";

/** Those in the seer's line of sight. A hidden token shows only if it is a spirit. */
function inView(play: Play, seer: Being): Being[] {
  const { source } = play;
  return source
    .present()
    .flatMap((uuid) => play.find(BEING, uuid) ?? [])
    .filter((other) => other !== seer && !gapTo(play, seer, other)?.blocked)
    .filter((other) => is(FREE_SPIRIT, other) || !source.spotOf(other.uuid)?.hidden);
}

export function reportSight(play: Play, seer: Being): void {
  const audience = [seer.uuid];
  if (!play.source.spotOf(seer.uuid)) {
    play.line({ text: say("levar.sight.offMap"), audience });
    return;
  }
  const lines = inView(play, seer).flatMap((other) => {
    const gap = gapTo(play, seer, other);
    const power = sumBy(play.within(MAGIC, other), ({ system }) => system.power);
    const count = play.within(BOUND_SPIRIT, other).length;
    const free = is(FREE_SPIRIT, other);
    if (!free && !power && !count) return [];
    const detail = series([
      power > 0 && say("levar.sight.aura", { power }),
      count > 0 && say("levar.sight.attended", { count }),
      gap && say("levar.sight.away", { metres: Math.round(gap.metres) }),
    ]);
    return { text: free ? natureName(other.system) : play.name(other), detail, audience };
  });
  for (const line of lines.length ? lines : [{ text: say("levar.sight.nothing"), audience }]) play.line(line);
}

export const look = defineAction({
  id: "levar.look",
  input: { actor: ref() },
  run(play, input) {
    const seer = play.need(BEING, input.actor);
    if (figure(play, seer, SIGHT) <= 0) refuse("levar.sight.lacks", { name: play.name(seer) });
    const img = "systems/spirit-and-rune/icons/spirit/third-eye.svg";
    play.begin({ of: seer.uuid, title: say("levar.sight.look"), subtitle: play.name(seer), img, tone: "spirit" });
    requireAwake(play, seer);
    reportSight(play, seer);
  },
});
