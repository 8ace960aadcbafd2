import { defineAction } from "../../../../engine/action.ts";
import { optionsOf, select, stepper } from "../../../../engine/form.ts";
import { choice, int, ref } from "../../../../engine/shape.ts";
import { say, series } from "../../../../engine/words.ts";
import { injure } from "../core/health.ts";
import { HIT_LOCATIONS, locationName } from "../core/locations.ts";
import { LIMBS, LOCATIONS, MORTAL } from "../kinds/beings.ts";

const MOST_POINTS = 999;
const ICON = "systems/spirit-and-rune/icons/harm/broken-heart.svg";

/** An injury from something that the system does not roll, such as a trap. No armour is taken off. */
export const wound = defineAction({
  id: "glorantha.wound",
  input: {
    actor: ref(),
    points: int(1, 1, MOST_POINTS),
    location: choice("location", LOCATIONS),
    limb: choice("limb", LIMBS),
  },
  form: (world, input) => ({
    title: say("body.wound"),
    subtitle: world.name(input.actor),
    img: ICON,
    tone: "harm",
    fields: [
      stepper("points", say("fields.points"), input.points, 1, MOST_POINTS),
      world.setting(HIT_LOCATIONS) &&
        select("location", say("body.where"), input.location, optionsOf("location", LOCATIONS)),
      select("limb", say("body.limb"), input.limb, optionsOf("limb", LIMBS)),
    ],
    choices: [{ label: say("body.wound") }],
  }),
  run(play, { actor, points, location, limb }) {
    const mortal = play.need(MORTAL, actor);
    const name = play.name(mortal);
    play.begin({ of: actor, title: say("sheet.injuries"), subtitle: name, img: ICON, tone: "harm" });
    injure(play, mortal, points, { location, limb });
    const detail = series([locationName(location), limb !== "whole" && say(`choices.limb.${limb}`)]);
    play.line({ text: say("harm.takes", { name, points }), detail, tone: "harm" });
  },
});
