import { defineAction, order } from "../../../../engine/action.ts";
import { defineDrop, defineKeeping, dragged, lastPlace } from "../../../../engine/drops.ts";
import { stepper } from "../../../../engine/form.ts";
import { is } from "../../../../engine/kind.ts";
import { int, maybe, ref, text } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import { spellName } from "../casting/castable.ts";
import { checkVariant, variantField } from "../casting/variant.ts";
import { BEING, MORTAL, SPIRIT } from "../kinds/beings.ts";
import { BINDING } from "../kinds/binding.ts";
import { HIGHEST_LEVEL, SPIRIT_SPELL } from "../kinds/spells.ts";
import { loadOf, storeIfOverloaded } from "./limits.ts";

/** A character gets the spell as an inert spirit in a new binding. A free spirit simply knows it. */
export const gainSpiritSpell = defineAction({
  id: "glorantha.gainSpiritSpell",
  input: { actor: ref(), item: ref(), level: maybe(int(1, 1, HIGHEST_LEVEL)), variant: text() },
  form(world, input) {
    const being = world.need(BEING, input.actor);
    const { name, img, system } = dragged(world, SPIRIT_SPELL, input.item);
    const variant = variantField(world, being, system, input.variant);
    if (!system.variable && !variant) return undefined;
    const level = system.variable ? (input.level ?? system.level) : system.baseLevel;
    const { inert, mostInert } = loadOf(world, being);
    return {
      title: name,
      subtitle: world.name(being),
      img,
      tone: "spirit",
      fields: [variant, system.variable && stepper("level", say("cast.level"), level, system.baseLevel, HIGHEST_LEVEL)],
      figures: [
        is(MORTAL, being) && {
          value: say("spirit.ofLimit", { used: inert + level, most: mostInert }),
          label: say("spirit.inertPow"),
        },
      ],
      warnings: [is(MORTAL, being) && inert + level > mostInert && say("spirit.willBeStored")],
      choices: [{ label: say("spirit.gain") }],
    };
  },
  run(play, input) {
    const being = play.need(BEING, input.actor);
    const spell = dragged(play, SPIRIT_SPELL, input.item);
    const { variable, baseLevel } = spell.system;
    const level = variable ? Math.max(baseLevel, input.level ?? spell.system.level) : baseLevel;
    const system = { ...spell.system, level, variant: checkVariant(spell, input.variant) };
    const title = spellName(spell.name, system, variable ? level : undefined);
    play.begin({ of: being.uuid, title, subtitle: play.name(being), img: spell.img, tone: "spirit" });
    play.line({ text: say("drop.gains", { name: play.name(being), item: title }) });
    const sort = lastPlace(play, being);
    if (is(SPIRIT, being)) {
      play.copy(spell, being, { system, sort });
      return;
    }
    const spirit = {
      name: play.text(say("spirit.inertName", { spell: spell.name })),
      characteristics: { pow: level },
      mp: { value: level },
      spells: [{ name: spell.name, img: spell.img, system }],
    };
    const name = play.text(say("spirit.charmName", { spell: spell.name }));
    storeIfOverloaded(play, play.create(BINDING, being, { name, sort, system: { carried: "worn", spirit } }), being);
  },
});

export const GAINING_SPIRITS = [
  gainSpiritSpell,
  defineDrop({
    dropped: SPIRIT_SPELL,
    onto: BEING,
    order: (_, item, actor) => order(gainSpiritSpell, { actor: actor.uuid, item: item.uuid }),
  }),
  ...defineKeeping({
    id: "glorantha.giveBinding",
    item: BINDING,
    actor: MORTAL,
    thing: true,
    arrived: storeIfOverloaded,
  }),
];
