import { is } from "../../../../engine/kind.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { GM_ONLY, say } from "../../../../engine/words.ts";
import type { Spellcast } from "../casting/spellcast.ts";
import { payOfferings, requireCoins } from "../core/purse.ts";
import { chanceOf, shown } from "../core/rolls.ts";
import { MORTAL } from "../kinds/beings.ts";
import { definePart } from "../parts/behaviour.ts";
import { defineRitualsRoll, MOST_OFFERINGS, offeringsField, ritualsAttempt, type Observance } from "./cult-rituals.ts";

function observanceOf({ caster, cult, amounts }: Spellcast): Observance {
  return { actor: caster, cult, offerings: amounts.offerings ?? 0, circumstances: [] };
}

const trance = defineRitualsRoll("glorantha.divinationRoll", (play, being, test) => {
  const { outcome } = test;
  const text = say(`divination.outcome.${outcome}`, { name: play.name(being) });
  play.line({ ...shown(test), text, tone: outcome === "fumble" ? "harm" : "rune", audience: [being.uuid] });
  play.line({ text: say(outcome === "fumble" ? "divination.smite" : "divination.answer"), audience: GM_ONLY });
});

const divination = definePart("divination", {
  describe: () => say("rune.part.divination"),
  fields(world, { cast }) {
    const observance = observanceOf(cast);
    return [
      offeringsField("amounts.offerings", observance.offerings, chanceOf(world, ritualsAttempt(world, observance))),
    ];
  },
  check(play, { caster, cast }) {
    const { offerings } = observanceOf(cast);
    if (offerings > MOST_OFFERINGS) refuse("rune.tooManyOfferings", { most: MOST_OFFERINGS });
    if (offerings) requireCoins(play, play.need(MORTAL, caster.uuid), offerings);
  },
  async apply(play, { cast, audience }) {
    const observance = observanceOf(cast);
    const caster = play.get(cast.caster);
    if (is(MORTAL, caster)) payOfferings(play, caster, observance.offerings, audience);
    await trance.roll(play, observance);
  },
});

export const DIVINING = [divination, trance.question];
