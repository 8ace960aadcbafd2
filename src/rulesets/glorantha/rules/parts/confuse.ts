import { defineAction, order } from "../../../../engine/action.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { bonus, borneBy, end } from "../../../../engine/running.ts";
import { ref } from "../../../../engine/shape.ts";
import { defineEffectNote } from "../../../../engine/sheet.ts";
import { parentOf } from "../../../../engine/uuid.ts";
import { say } from "../../../../engine/words.ts";
import { RUNNING_SPELL } from "../casting/running-spell.ts";
import { characteristicRoll } from "../core/abilities.ts";
import { succeeded } from "../core/d100.ts";
import { doDeed, requireConscious } from "../core/deeds.ts";
import { rollTest, shown } from "../core/rolls.ts";
import { BEING } from "../kinds/beings.ts";
import { definePart, partNamed } from "./behaviour.ts";

const confuse = definePart("confuse", {
  describe: () => say("part.confuse"),
  changes: () => [bonus("system.bonus.confused", 1)],
});

/** The spell turns the victim's reason against them, so it is a failed INT roll that ends it. */
const shakeOff = defineAction({
  id: "glorantha.shakeOff",
  input: { actor: ref(), effect: ref() },
  async run(play: Play, input) {
    const actor = play.need(BEING, input.actor);
    const effect = borneBy(play, RUNNING_SPELL, actor, input.effect);
    if (!partNamed(effect.system.cast.spell, "confuse")) refuse("refusal.alreadyEnded");
    const name = play.name(actor);
    play.begin({
      of: actor.uuid,
      title: say("confuse.shakeOff"),
      subtitle: name,
      img: effect.img,
      veiled: { title: say("card.spellEnds") },
    });
    requireConscious(play, actor);
    await doDeed(play, { actor, kind: "other" });
    const test = await rollTest(play, "shakeOff", { actor, ability: characteristicRoll(play, actor, "int") });
    play.line({ ...shown(test), text: say(succeeded(test) ? "confuse.stays" : "confuse.clears", { name }) });
    if (!succeeded(test)) await end(play, effect, "dismissed");
  },
});

const note = defineEffectNote({
  sort: RUNNING_SPELL,
  buttons(_, { uuid, system }) {
    const actor = parentOf(uuid);
    const button = { label: say("confuse.shakeOff"), order: order(shakeOff, { actor, effect: uuid }), for: actor };
    return partNamed(system.cast.spell, "confuse") ? [button] : [];
  },
});

export const CONFUSING = [confuse, shakeOff, note];
