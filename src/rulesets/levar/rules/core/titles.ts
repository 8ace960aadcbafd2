import { defineAction } from "../../../../engine/action.ts";
import { choice, ref } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import { MORTAL } from "../kinds/beings.ts";

export const TITLES = ["espiri", "kadar", "rudi", "ibo", "gobi", "inquisitor", "bretwalde"] as const;

export const takeTitle = defineAction({
  id: "levar.takeTitle",
  input: { actor: ref(), title: choice("levarTitle", TITLES) },
  run(play, input) {
    const mortal = play.need(MORTAL, input.actor);
    const title = say(`choices.levarTitle.${input.title}`);
    play.begin({ of: mortal.uuid, title, img: mortal.img });
    play.set(mortal, "system.title", play.text(title));
    play.line({ text: say("levar.title.taken", { name: play.name(mortal), title }) });
  },
});
