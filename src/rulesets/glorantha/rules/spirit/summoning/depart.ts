import { defineAction } from "../../../../../engine/action.ts";
import type { Doc } from "../../../../../engine/kind.ts";
import type { Play } from "../../../../../engine/play.ts";
import type { Running } from "../../../../../engine/running.ts";
import { ref } from "../../../../../engine/shape.ts";
import { parentOf } from "../../../../../engine/uuid.ts";
import { say } from "../../../../../engine/words.ts";
import { SPIRIT } from "../../kinds/beings.ts";
import { vanish } from "../presence.ts";

/** The spirit that bore this effect had nothing else to keep it here. */
export async function depart(play: Play, effect: Doc<Running>): Promise<void> {
  const spirit = play.find(SPIRIT, parentOf(effect.uuid));
  if (!spirit) return;
  play.line({ text: say("summon.departs", { name: spirit.name }), audience: [effect.system.caster] });
  await vanish(play, spirit);
}

/** A summoned spirit does as it pleases, so it is the GM who says when it goes. */
export const sendAway = defineAction({
  id: "glorantha.sendAway",
  input: { spirit: ref() },
  by: "gm",
  async run(play, input) {
    const spirit = play.need(SPIRIT, input.spirit);
    play.begin({ of: "", title: spirit.name, img: spirit.img, tone: "spirit" });
    play.line({ text: say("summon.departs", { name: spirit.name }) });
    await vanish(play, spirit);
  },
});
