import { AIMED, defineAction } from "../../../../../engine/action.ts";
import { defineKeeping, receive } from "../../../../../engine/drops.ts";
import { route, targetsOf } from "../../../../../engine/form.ts";
import { ref } from "../../../../../engine/shape.ts";
import { say } from "../../../../../engine/words.ts";
import { pickField } from "../../core/aim.ts";
import { BEING, MORTAL } from "../../kinds/beings.ts";
import { BINDABLE, BINDING } from "../../kinds/binding.ts";
import { aimedAt } from "../aim.ts";

/** For a player, who cannot drop anything on a sheet that is not theirs. */
export const handOver = defineAction({
  id: "glorantha.handOverBinding",
  input: { actor: ref(), binding: ref(), ...AIMED },
  form(world, input) {
    const giver = world.need(BEING, input.actor);
    const { name, img } = world.owned(BINDABLE, giver, input.binding);
    return {
      title: name,
      subtitle: route(world, giver, targetsOf(input)),
      img,
      tone: "spirit",
      fields: [pickField(world, input, MORTAL, say("binding.handTo"))],
      choices: [{ label: say("binding.handOver") }],
    };
  },
  run(play, input) {
    const giver = play.need(BEING, input.actor);
    const binding = play.owned(BINDABLE, giver, input.binding);
    const taker = aimedAt(play, input, MORTAL);
    const head = { title: binding.name, subtitle: route(play, giver, [taker]), img: binding.img };
    play.begin({ ...head, of: giver.uuid, veiled: head });
    play.line({
      text: say("drop.gains", { name: play.name(taker), item: binding.name }),
      audience: [giver.uuid, taker.uuid],
    });
    receive(play, binding, taker);
  },
});

export const HANDING_ON = [
  handOver,
  ...defineKeeping({ id: "glorantha.giveBinding", item: BINDING, actor: MORTAL, thing: true }),
];
