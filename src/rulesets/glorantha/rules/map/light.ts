import { is, type Doc } from "../../../../engine/kind.ts";
import { defineWatch, spotNow } from "../../../../engine/moves.ts";
import type { Play } from "../../../../engine/play.ts";
import { defineUpkeep } from "../../../../engine/upkeep.ts";
import { bearerOf, parentOf } from "../../../../engine/uuid.ts";
import { say } from "../../../../engine/words.ts";
import { RUNNING_SPELL, type RunningSpell } from "../casting/running-spell.ts";
import { OBJECT } from "../kinds/objects.ts";
import { amount, definePart, partNamed } from "../parts/behaviour.ts";
import { checkArea, draw, drawn, elevationOf, pixel } from "./area.ts";

const TORCHLIGHT = { color: "#ffd98a", alpha: 0.2 };

/** Keeps the light on the token of whoever bears the spell, or holds the object that does. */
function follow(play: Play, effect: RunningSpell): void {
  const { stage } = play.source;
  const { cast } = effect.system;
  const part = partNamed(cast.spell, "light");
  if (!part || !stage || !play.gmWrites) return;
  const actor = bearerOf(effect.uuid);
  const [spot, light] = [spotNow(play, actor), drawn(play, effect, "AmbientLight")];
  if (!spot) {
    if (light) play.remove(light);
    return;
  }
  const bearer = play.get(parentOf(effect.uuid));
  const hidden = spot.hidden || (is(OBJECT, bearer) && bearer.system.carried === "stored");
  const where = { ...pixel(spot), elevation: elevationOf(play, actor), hidden };
  const dim = amount(part.radiusMetres, cast) / stage.metresPerUnit;
  if (light) for (const [field, value] of Object.entries(where)) play.set(light, field, value);
  else draw(play, effect, "AmbientLight", stage, { ...where, config: { dim, bright: dim / 2, ...TORCHLIGHT } });
}

export const LIGHTING = [
  definePart("light", {
    describe: (part, strength) => say("map.light", { metres: amount(part.radiusMetres, strength) }),
    check(play, plan, part) {
      checkArea(play, plan, amount(part.radiusMetres, plan.cast));
    },
  }),
  defineUpkeep({ sort: RUNNING_SPELL, run: follow }),
  defineUpkeep({
    sort: OBJECT,
    run(play, object: Doc) {
      for (const effect of play.within(RUNNING_SPELL, object)) follow(play, effect);
    },
  }),
  defineWatch({
    sort: RUNNING_SPELL,
    tag: "light",
    heeds: (_, { uuid }, { actor }) => bearerOf(uuid) === actor,
    run: follow,
  }),
];
