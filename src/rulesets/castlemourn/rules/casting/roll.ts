import type { Play } from "../../../../engine/play.ts";
import { say, series } from "../../../../engine/words.ts";
import { explained, modified, rollTest, succeeded, valueOf } from "../core/d20.ts";
import { partOf } from "../kinds/spell.ts";
import { d6 } from "../mana/place.ts";
import { dispel } from "../spells/dispel.ts";
import type { Plan } from "./plan.ts";
import { leaveMishapToGM, partsOf } from "./spellcast.ts";
import { offerSurplus } from "./surplus.ts";
import { burnOut, useTalisman } from "./talisman.ts";

async function mishap(play: Play, { cast, caster }: Plan): Promise<void> {
  const own = partsOf(play, cast.spell).filter(({ behaviour }) => "mishap" in behaviour);
  if (!own.length) leaveMishapToGM(play);
  for (const { behaviour, part } of own) await behaviour.mishap?.(play, cast, caster, part);
}

/** The Talent roll, and then the mana dice against the cost. */
export async function rollCast(play: Play, plan: Plan): Promise<void> {
  const { caster, talisman, burnt } = plan;
  const { spell } = plan.cast;
  const cost = Math.max(plan.cast.cost, plan.cast.fireSize);
  if (talisman) useTalisman(play, talisman);
  const test = await rollTest(play, caster, "cast", plan.skill);
  play.note("roll", {
    caster: caster.uuid,
    spell: spell.identifier,
    die: test.die,
    chance: valueOf(plan.skill),
    outcome: test.outcome,
  });
  if (burnt) burnOut(play, burnt, test);
  if (test.outcome === "fumble") await mishap(play, plan);
  if (!succeeded(test)) return;

  const dice = modified(
    plan.dice,
    test.outcome === "critical" && { label: say("castlemourn.mana.critical"), value: 1 },
  );
  const count = Math.max(0, valueOf(dice));
  const { total: rolled } = await play.roll("mana", `${count}d6`, caster);
  const cast = { ...plan.cast, rolled };
  const line = { die: rolled, detail: series([d6(count), explained(dice)], ": ") };
  const undoing = partOf(spell, "dispel");
  if (undoing) {
    play.line({ ...line, text: say("castlemourn.cast.gathered") });
    await dispel(play, cast, undoing);
    return;
  }
  play.line({ ...line, text: say(rolled >= cost ? "castlemourn.cast.enough" : "castlemourn.cast.short", { cost }) });
  if (rolled >= cost) await offerSurplus(play, cast, caster);
}
