import type { Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { lastingName } from "../../../../engine/presence.ts";
import { defineEnding, start } from "../../../../engine/running.ts";
import { span } from "../../../../engine/time.ts";
import { say, series } from "../../../../engine/words.ts";
import { describeParts, partsOf } from "../parts/behaviour.ts";
import { portableName } from "./castable.ts";
import { isContested } from "./plan.ts";
import { RUNNING_SPELL, type RunningSpell } from "./running-spell.ts";
import type { Spellcast } from "./spellcast.ts";

export function startRunning(play: Play, cast: Spellcast, bearer: Doc): RunningSpell {
  const { name, img, seconds, spell, level, power, caster, covert } = cast;
  const changes = partsOf(play, spell).flatMap(({ behaviour, part }) => behaviour.changes?.(part, cast) ?? []);
  // Two spells at two places are not the same spell twice.
  const identifier = isContested(spell) && spell.identifier ? portableName(cast) : "";
  return start(play, RUNNING_SPELL, bearer, {
    name,
    img,
    seconds,
    system: { identifier, level, power, caster, covert, changes, cast },
  });
}

/** The spell does what its parts say. One that lasts is borne by its object or target; at a place, by its caster. */
export async function takeEffect(play: Play, cast: Spellcast, target: Doc): Promise<void> {
  const { spell, seconds, school } = cast;
  const audience = cast.covert ? [cast.caster] : [cast.caster, target.uuid];
  const bearer = cast.object ? play.get(cast.object) : target;
  if (!bearer) {
    play.line({ text: say("cast.objectGone"), audience });
    return;
  }
  const parts = partsOf(play, spell);
  const lasting = spell.duration !== "instant" && !parts.some(({ behaviour }) => behaviour.keepsItself);
  const effect = lasting ? startRunning(play, cast, bearer) : undefined;
  play.note("apply", {
    caster: cast.caster,
    target: bearer.uuid,
    spell: spell.identifier,
    level: cast.level,
    effect: effect?.uuid,
  });
  if (effect || !parts.length) {
    const name = cast.object ? bearer.name : lastingName(play, target, { uuid: cast.caster });
    const on = isContested(spell) && say("cast.on", { name });
    const text = series([cast.name, on, seconds !== null && say("cast.for", { time: span(seconds) })], " ");
    play.line({ text, detail: describeParts(play, cast), tone: school, audience });
  }
  for (const { behaviour, part } of parts)
    await behaviour.apply?.(play, { cast, target, bearer, effect, audience }, part);
  if (spell.leftToTable) play.line({ text: say("cast.leftToTable"), detail: spell.leftToTable, audience });
}

export const SPELL_ENDING = defineEnding({
  sort: RUNNING_SPELL,
  check(play, effect) {
    for (const { behaviour, part } of partsOf(play, effect.system.cast.spell)) behaviour.checkEnd?.(play, effect, part);
  },
  async run(play, effect, cause) {
    for (const { behaviour, part } of partsOf(play, effect.system.cast.spell))
      await behaviour.end?.(play, effect, part, cause);
  },
});
