import { defineAction } from "../../../../engine/action.ts";
import { ref } from "../../../../engine/shape.ts";
import { dayOf } from "../../../../engine/time.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { rollTest, succeeded } from "../core/d20.ts";
import { requireAwake } from "../core/health.ts";
import { ratingOf } from "../core/ratings.ts";
import { CHARACTER, type Character } from "../kinds/character.ts";
import { describePlace, PLACE_IMG, placeKey, placeOf } from "./place.ts";

export function attunementOf(world: World, actor: Character): "untried" | "attuned" | "failed" {
  const tried = actor.system.attunements[placeKey(world)];
  if (tried?.day !== dayOf(world.now)) return "untried";
  return tried.attuned ? "attuned" : "failed";
}

export const attune = defineAction({
  id: "castlemourn.attune",
  input: { actor: ref() },
  async run(play, input) {
    const actor = play.need(CHARACTER, input.actor);
    const [name, day] = [play.name(actor), dayOf(play.now)];

    play.begin({
      of: actor.uuid,
      title: say("castlemourn.attune.title"),
      subtitle: name,
      img: PLACE_IMG,
      tone: "spirit",
    });
    requireAwake(play, actor);
    play.require(attunementOf(play, actor) === "untried", "castlemourn.attune.tried", { name });
    const attuned = succeeded(await rollTest(play, actor, "attune", ratingOf(play, actor, "geomanticLore")));
    for (const [place, tried] of Object.entries(actor.system.attunements)) {
      if (tried.day !== day) play.set(actor, `system.attunements.${place}`, undefined);
    }
    play.set(actor, `system.attunements.${placeKey(play)}`, { day, attuned });
    if (attuned)
      play.line({ text: say("castlemourn.attune.attuned"), detail: describePlace(placeOf(play)), tone: "spirit" });
    else play.line({ text: say("castlemourn.attune.failed") });
  },
});
