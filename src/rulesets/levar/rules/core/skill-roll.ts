import { defineAction } from "../../../../engine/action.ts";
import { ref, text } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import { MORTAL } from "../kinds/beings.ts";
import { SKILL } from "../kinds/things.ts";
import { GM_MODIFIER, modifierOf, rollSkill, skillChance } from "./d20.ts";

export const skillRoll = defineAction({
  id: "levar.roll",
  input: { actor: ref(), skill: text(), ...GM_MODIFIER.input },
  form(world, input) {
    if (!world.viewer.isGM) return undefined;
    const { name, img, system } = world.owned(SKILL, world.need(MORTAL, input.actor), input.skill);
    const odds = skillChance(system.skillLevel + modifierOf(world, input));
    return {
      title: name,
      subtitle: world.name(input.actor),
      img,
      fields: [GM_MODIFIER.field(world, input.modifier)],
      figures: [{ value: odds, label: say("levar.roll.odds"), strong: true }],
      choices: [{ label: say("levar.roll.go") }],
    };
  },
  async run(play, input) {
    const actor = play.need(MORTAL, input.actor);
    const { name, img, system } = play.owned(SKILL, actor, input.skill);
    play.begin({ of: actor.uuid, title: name, subtitle: play.name(actor), img });
    const { won, shown } = await rollSkill(play, actor, system.skillLevel + modifierOf(play, input));
    play.line({ ...shown, text: say(won ? "levar.roll.success" : "levar.roll.failure") });
  },
});
