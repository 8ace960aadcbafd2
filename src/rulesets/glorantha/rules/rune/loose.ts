import type { Play } from "../../../../engine/play.ts";
import { fill, group } from "../../../../engine/shape.ts";
import { bearerOf } from "../../../../engine/uuid.ts";
import { say } from "../../../../engine/words.ts";
import type { Way } from "../casting/castable.ts";
import { land } from "../casting/land.ts";
import { CAST_INPUT, isContested, planFor } from "../casting/plan.ts";
import { takeEffect } from "../casting/take-effect.ts";
import type { Mortal } from "../kinds/beings.ts";
import type { CultItem, Stored } from "../kinds/cult-item.ts";
import { heldIn, namesOf, storedCastable, takeOut } from "./cult-items.ts";

/** A fumbled storing: all that the item holds, and the new spell, strike the caster at their full level. */
export async function loose(
  play: Play,
  caster: Mortal,
  item: CultItem,
  spell: Stored["spell"],
  way: Way,
): Promise<void> {
  const held = heldIn(item);
  const all = [...held, { id: "", turn: 0, spell }];
  takeOut(play, item, held);
  play.line({
    text: say("cultItem.loosed", { item: item.name, name: play.name(caster) }),
    detail: namesOf(all),
    tone: "harm",
    audience: [caster.uuid, bearerOf(item.uuid)],
  });
  // Nobody meant these casts, so no MP or POW goes into them.
  const input = fill(group(CAST_INPUT), { actor: caster.uuid, target: caster.uuid, mp: 0, amounts: { pow: 0 } });
  for (const each of all) {
    const refusal = await play.attempt(async () => {
      const { cast } = planFor(play, caster, { ...storedCastable(play, caster, item, each), ways: [way] }, input);
      await (isContested(cast.spell) ? land(play, cast, caster) : takeEffect(play, cast, caster));
    });
    if (refusal) play.line({ text: say("cultItem.fizzles", { spell: each.spell.name }), detail: refusal.reason });
  }
}
