import { is } from "../../../../engine/kind.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { say } from "../../../../engine/words.ts";
import { MORTAL } from "../kinds/beings.ts";
import { amount, definePart } from "../parts/behaviour.ts";
import { checkHurt, healOne, injuryField } from "../parts/heal.ts";
import { runesOf } from "./castables.ts";

/** Heals a point for each MP. It can put a severed limb back, and never restores a maimed one. */
export const HEALING_WOUNDS = definePart("healWound", {
  usesMp: true,
  describe(part, strength) {
    const points = amount(part.amount, strength);
    return say(points >= amount(part.reattachesAt, strength) ? "rune.part.healAndReattach" : "part.heal", {
      amount: points,
    });
  },
  fields: (world, plan) => [injuryField(world, plan)],
  check(play, plan) {
    if (plan.cast.mp < 1) refuse("rune.needsMp");
    checkHurt(play, plan);
  },
  apply(play, landing, part) {
    const { cast, target, audience } = landing;
    const points = amount(part.amount, cast);
    const hp = (): number => (is(MORTAL, target) ? target.system.hp.value : 0);
    const before = hp();
    healOne(play, landing, points, points >= amount(part.reattachesAt, cast) ? ["severed"] : []);
    if (hp() === before) return;
    const clean = runesOf(cast.spell).includes(part.cleanWith);
    play.line({ text: say(clean ? "rune.healsClean" : "rune.leavesScars"), audience });
  },
});
