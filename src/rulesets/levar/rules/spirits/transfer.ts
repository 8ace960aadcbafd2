import { defineAction, order } from "../../../../engine/action.ts";
import { defineDrop } from "../../../../engine/drops.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { ref, text } from "../../../../engine/shape.ts";
import { bearerOf, idOf } from "../../../../engine/uuid.ts";
import { say } from "../../../../engine/words.ts";
import { BOUND_SPIRIT, MORTAL } from "../kinds/beings.ts";
import { SPELL } from "../kinds/spells.ts";
import { requireRoom, sizeIn } from "../learning/knowledge.ts";
import { holderOf, needServant } from "./service.ts";

/** Moves a spell into a Spell Spirit, or with no spirit back into its caster. */
export const transfer = defineAction({
  id: "levar.transfer",
  input: { actor: ref(), spell: text(), spirit: ref() },
  run(play, input) {
    const master = play.need(MORTAL, input.actor);
    const spell = play.owned(SPELL, master, input.spell);
    const holder = input.spirit ? needServant(play, master, input.spirit, "spell") : undefined;
    const data = { name: play.name(holder ?? master), item: spell.name };
    play.begin({ of: master.uuid, title: spell.name, subtitle: play.name(master), img: spell.img, tone: "spirit" });
    if (spell.system.tradition === "god") refuse("levar.spirits.noGodSpells");
    const from = holderOf(play, master, spell);
    if (from === holder) refuse("refusal.alreadyHas", data);
    if (from) needServant(play, master, from.uuid, "spell");
    requireRoom(play, master, holder, sizeIn(holder, spell.system));
    play.set(spell, "system.heldBy", holder ? idOf(holder.uuid) : "");
    play.line({ text: say("levar.spirits.holds", data) });
  },
});

export const TRANSFER = [
  transfer,
  defineDrop({
    dropped: SPELL,
    onto: BOUND_SPIRIT,
    order: (_, spell, spirit) =>
      order(transfer, { actor: bearerOf(spirit.uuid), spell: spell.uuid, spirit: spirit.uuid }),
  }),
];
