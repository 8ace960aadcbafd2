import { sumBy } from "es-toolkit";
import type { Play } from "../../../../engine/play.ts";
import { defineQuestion } from "../../../../engine/questions.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { isRecent, offerReplay, replay, twistsOf, type PastRoll } from "../../../../engine/replay.ts";
import { choice, int } from "../../../../engine/shape.ts";
import { say, series } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import type { Ability } from "../core/abilities.ts";
import { CRITICALS, outcomeOf } from "../core/d100.ts";
import { AIDS, shown, type Attempt, type Test } from "../core/rolls.ts";
import { blessingField, blessingModifier, countOf, favoursFor, useUp } from "./favour.ts";
import { PERCENT_EACH } from "./table.ts";

/** A roll that a vision could change. */
interface Foreseen extends PastRoll {
  actor: string;
  ability: Ability;
  die: number;
  chance: number;
}

/** What one vision did about a roll that showed `die`. With no blessings, it was a re-roll. */
interface Vision {
  die: number;
  blessings: number;
}

function boonsFor(world: World, { actor: uuid, ability }: Foreseen): { blessings: number; visions: number } {
  const actor = world.get(uuid);
  const favours = actor ? favoursFor(world, { actor, ability }) : [];
  return { blessings: countOf(favours, "blessings"), visions: countOf(favours, "visions") };
}

const offer = defineQuestion({
  id: "glorantha.vision",
  optional: true,
  answer: { use: choice("vision", ["reroll", "bless"]), blessings: int(1, 1, 100) },
  form(world, roll: Foreseen, answer) {
    const { blessings, visions } = boonsFor(world, roll);
    if (!visions || !isRecent(world, roll)) return undefined;
    const outcome = outcomeOf(roll.die, roll.chance + answer.blessings * PERCENT_EACH, world.setting(CRITICALS));
    const bless = say("vision.bless", { outcome: say(`outcome.${outcome}`) });
    return {
      title: say("vision.title", { name: world.name(roll.actor) }),
      subtitle: series([
        say("vision.about", { ability: roll.ability.label, die: roll.die }),
        say("prayer.visions", { count: visions }),
      ]),
      fields: [blessings > 0 && { ...blessingField("blessings", answer.blessings, blessings), min: 1 }],
      choices: [
        { label: say("vision.reroll"), set: { use: "reroll" } },
        ...(blessings ? [{ label: bless, set: { use: "bless" } }] : []),
      ],
    };
  },
  async run(play, roll: Foreseen, { use, blessings }) {
    const has = boonsFor(play, roll);
    const vision: Vision = { die: roll.die, blessings: use === "bless" ? blessings : 0 };
    const { label: ability } = roll.ability;
    if (!has.visions) refuse("vision.none", { name: play.name(roll.actor), ability });
    if (vision.blessings > has.blessings) {
      const what = say("prayer.blessings", { count: has.blessings });
      refuse("prayer.tooFew", { name: play.name(roll.actor), what, ability, needed: blessings });
    }
    await replay(play, roll, { reroll: use === "reroll", data: vision });
  },
});

const visions = AIDS.define({
  spend(play: Play, attempt: Attempt, name: string) {
    const used = twistsOf(play, name, attempt.actor) as Vision[];
    const blessings = sumBy(used, (vision) => vision.blessings);
    useUp(play, attempt, "visions", used.length);
    useUp(play, attempt, "blessings", blessings);
    for (const { die, blessings: count } of used) {
      const text = count ? say("vision.blessed", { die, count }) : say("vision.rerolled", { die });
      play.line({ text, tone: "rune", audience: [attempt.actor.uuid] });
    }
    return blessingModifier(blessings);
  },
  rolled(play: Play, attempt: Attempt, test: Test, name: string) {
    if (!countOf(favoursFor(play, attempt), "visions")) return;
    const { actor, ability } = attempt;
    const roll = { actor, name, die: play.text(shown(test).die ?? "") };
    offerReplay(play, offer, roll, { actor: actor.uuid, ability, die: test.die, chance: test.chance });
  },
});

export const VISIONS = [offer, visions];
