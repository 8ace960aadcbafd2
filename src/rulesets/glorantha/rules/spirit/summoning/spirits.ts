import { sortBy, uniqBy } from "es-toolkit";
import { order } from "../../../../../engine/action.ts";
import type { Button } from "../../../../../engine/card.ts";
import type { Doc } from "../../../../../engine/kind.ts";
import { placeToken } from "../../../../../engine/presence.ts";
import { refuse } from "../../../../../engine/refusal.ts";
import { span } from "../../../../../engine/time.ts";
import { say } from "../../../../../engine/words.ts";
import type { World } from "../../../../../engine/world.ts";
import { resists, UNAIDED } from "../../casting/resist.ts";
import { startRunning } from "../../casting/take-effect.ts";
import { SPIRIT, type Spirit } from "../../kinds/beings.ts";
import { amount, definePart, type Strength } from "../../parts/behaviour.ts";
import type { PartOf } from "../../parts/shapes.ts";
import { befriend } from "../companion/agreement.ts";
import { arrival, vanish } from "../presence.ts";
import { spiritCombat } from "../spirit-combat.ts";
import { commandField, quoted } from "./command.ts";
import { depart, sendAway } from "./depart.ts";
import { patternsOf, speciesOf, speciesWords } from "./species.ts";

function patternFor(world: World, part: PartOf<"summonSpirit">, strength: Strength): Spirit {
  const species = speciesOf(part, strength.spell);
  const all = patternsOf(world, SPIRIT, species);
  const stature = amount(part.stature, strength);
  const size = ({ system }: Spirit): number => system.characteristics.siz || system.characteristics.pow;
  const found = stature < 1 ? all[0] : sortBy(uniqBy(all, size), [size]).slice(0, stature).at(-1);
  return found ?? refuse("summon.unknownSpirit", { species });
}

function nextSteps({ uuid: actor }: Doc, spirit: Spirit): Button[] {
  const aimed = { actor, targets: [spirit.uuid] };
  const bargain = { label: say("companion.bargain"), order: order(befriend, aimed), for: actor };
  return [
    { label: say("spiritCombat.title"), order: order(spiritCombat, aimed), for: actor },
    ...(spirit.system.nature === "sentient" ? [bargain] : []),
    { label: say("summon.sendAway"), order: order(sendAway, { spirit: spirit.uuid }), for: "" },
  ];
}

/** A summons that lasts is borne by the spirit, which leaves when it ends or is dismissed. */
export const SUMMONING_SPIRITS = definePart("summonSpirit", {
  describe(part, strength) {
    const stature = amount(part.stature, strength);
    const species = speciesWords(part, strength.spell);
    const what = stature < 1 ? species : say("summon.ofStature", { species, stature });
    return say(part.commanded ? "summon.describeServant" : "summon.describeSpirit", { species: what });
  },
  keepsItself: true,
  opposed: () => true,
  fields: (_, { cast }, part) => [part.commanded && commandField("choices.command", cast.choices.command)],
  check(play, { cast }, part) {
    patternFor(play, part, cast);
  },
  async apply(play, { cast, audience }, part) {
    const caster = play.get(cast.caster) ?? refuse("cast.casterGone");
    const pattern = patternFor(play, part, cast);
    const spirit = play.copy(pattern, null, arrival(pattern, caster, part.commanded));
    if (cast.roll && (await resists(play, cast, cast.roll, spirit, UNAIDED))) {
      await vanish(play, spirit);
      play.line({ text: say("summon.unanswered"), audience });
      return;
    }
    placeToken(play, spirit, caster, cast.place);
    if (cast.spell.duration !== "instant") startRunning(play, cast, spirit);
    const { name } = spirit;
    play.line({
      text: cast.seconds ? say("summon.serves", { name, time: span(cast.seconds) }) : say("summon.appears", { name }),
      detail: part.commanded ? quoted(cast.choices.command) : say("summon.uncommanded"),
      tone: cast.school,
      audience,
      buttons: part.commanded ? undefined : nextSteps(caster, spirit),
    });
  },
  end: (play, effect, _, cause) => (cause === "lapsed" ? undefined : depart(play, effect)),
});
