import { defineAction } from "../../../../engine/action.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { ref } from "../../../../engine/shape.ts";
import { say, type Words } from "../../../../engine/words.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";

export function requireSpirit(play: Play, mortal: Mortal, needed: number): void {
  const has = mortal.system.spirit.value;
  if (needed && has <= needed) refuse("levar.spirit.tooLittle", { needed, has, name: play.name(mortal) });
}

/** Spirit is spent for good, and never the last point. Returns the cost in words, for the card. */
export function spendSpirit(play: Play, mortal: Mortal, spent: number): Words {
  requireSpirit(play, mortal, spent);
  return play.add(mortal, "system.spirit.value", -spent) ? say("levar.spirit.spent", { spent }) : "";
}

export const raiseSpirit = defineAction({
  id: "levar.raiseSpirit",
  input: { actor: ref() },
  by: "gm",
  run(play, input) {
    const mortal = play.need(MORTAL, input.actor);
    const { value, max } = mortal.system.spirit;
    const name = play.name(mortal);
    if (value >= max) refuse("levar.spirit.atMaximum", { name, max });
    play.begin({ of: mortal.uuid, title: say("levar.spirit.raise"), subtitle: name, img: mortal.img });
    play.add(mortal, "system.spirit.value", 1);
    play.add(mortal, "system.pm.value", 1);
    play.line({ text: say("levar.spirit.raised", { name, value: value + 1, max }), tone: "spirit" });
  },
});
