import { defineAction } from "../../../../engine/action.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { ref, text } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import { OTHER_HURTS } from "../core/health.ts";
import { MORTAL, type Injury, type Mortal } from "../kinds/beings.ts";

/** One wound leaves one scar, however many castings close it. */
export function scar(play: Play, mortal: Mortal, { id, location }: Injury & { id: string }): void {
  if (id in mortal.system.scars) return;
  play.set(mortal, `system.scars.${id === OTHER_HURTS ? play.source.newId() : id}`, { location, note: "" });
}

/** No spell that we ship takes a scar away, so that is the GM's to do. */
export const removeScar = defineAction({
  id: "glorantha.removeScar",
  input: { actor: ref(), scar: text() },
  by: "gm",
  run(play, input) {
    const mortal = play.need(MORTAL, input.actor);
    const name = play.name(mortal);
    if (!Object.hasOwn(mortal.system.scars, input.scar)) refuse("scars.noSuch", { name });
    play.begin({ of: mortal.uuid, title: say("scars.title"), subtitle: name, img: mortal.img });
    play.set(mortal, `system.scars.${input.scar}`, undefined);
    play.line({ text: say("scars.fades", { name }) });
  },
});
