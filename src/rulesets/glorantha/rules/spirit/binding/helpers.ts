import { yesOrNo } from "../../../../../engine/form.ts";
import { defineQuestion } from "../../../../../engine/questions.ts";
import { flag } from "../../../../../engine/shape.ts";
import { bearerOf } from "../../../../../engine/uuid.ts";
import { say } from "../../../../../engine/words.ts";
import { requireConscious } from "../../core/deeds.ts";
import { sacrifice } from "../../core/sacrifice.ts";
import { MORTAL } from "../../kinds/beings.ts";
import { BINDABLE } from "../../kinds/binding.ts";
import { enchant } from "./contents.ts";

interface Plea {
  caster: string;
  helper: string;
  binding: string;
  points: number;
}

/** Asked once the ritual has worked. Nobody's POW is taken without a yes. */
export const helpQuestion = defineQuestion({
  id: "glorantha.helpBind",
  answer: { give: flag() },
  form: (world, { caster, helper, points }: Plea) => ({
    title: say("binding.willHelp", { name: world.name(helper), points, caster: world.name(caster) }),
    fields: [],
    choices: yesOrNo("give", say("binding.give"), say("spirit.refuse")),
  }),
  run(play, { caster, points, ...plea }: Plea, { give }) {
    const helper = play.need(MORTAL, plea.helper);
    const [name, audience] = [play.name(helper), [caster, helper.uuid, bearerOf(plea.binding)]];
    if (!give) {
      play.line({ text: say("binding.declines", { name }), audience });
      return;
    }
    const binding = play.need(BINDABLE, plea.binding);
    requireConscious(play, helper);
    sacrifice(play, helper, points);
    enchant(play, binding, binding.system.capacity + points);
    play.line({ text: say("binding.helped", { name, capacity: binding.system.capacity }), tone: "spirit", audience });
  },
});
