import { defineAction, order } from "../../../../engine/action.ts";
import { defineDrop, defineKeeping, dragged, lastPlace } from "../../../../engine/drops.ts";
import { select } from "../../../../engine/form.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { ref, text } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";
import { CULT, type Cult } from "../kinds/cult.ts";
import { RUNE_SPELL } from "../kinds/spells.ts";
import { sharedRunes, type RuneSpell } from "./castables.ts";

function cultsFor(world: World, mortal: Mortal, spell: RuneSpell): [Cult, ...Cult[]] {
  const joined = world.within(CULT, mortal).filter(({ system }) => system.rank !== "lay");
  const [first, ...rest] = joined.filter((cult) => sharedRunes(spell.system, cult).length);
  const data = { name: world.name(mortal), spell: spell.name };
  return first ? [first, ...rest] : refuse(joined.length ? "rune.noFittingCult" : "rune.noCult", data);
}

const gainRuneSpell = defineAction({
  id: "glorantha.gainRuneSpell",
  input: { actor: ref(), item: ref(), cult: text() },
  form(world, input) {
    const spell = dragged(world, RUNE_SPELL, input.item);
    const cults = cultsFor(world, world.need(MORTAL, input.actor), spell);
    const options = cults.map(({ name, system }) => ({ value: system.identifier, label: name }));
    const fields = [select("cult", say("rune.cult"), input.cult || cults[0].system.identifier, options)];
    return cults.length > 1
      ? { title: spell.name, img: spell.img, tone: "rune", fields, choices: [{ label: say("spirit.gain") }] }
      : undefined;
  },
  run(play, input) {
    const mortal = play.need(MORTAL, input.actor);
    const spell = dragged(play, RUNE_SPELL, input.item);
    const cults = cultsFor(play, mortal, spell);
    const { identifier, rank } = (cults.find(({ system }) => system.identifier === input.cult) ?? cults[0]).system;
    play.begin({ of: mortal.uuid, title: spell.name, subtitle: play.name(mortal), img: spell.img, tone: "rune" });
    play.line({ text: say("drop.gains", { name: play.name(mortal), item: spell.name }) });
    const system = { ...spell.system, cult: identifier, reusable: rank !== "initiate", spent: 0 };
    play.copy(spell, mortal, { system, sort: lastPlace(play, mortal) });
  },
});

export const GAINING_RUNES = [
  gainRuneSpell,
  defineDrop({
    dropped: RUNE_SPELL,
    onto: MORTAL,
    order: (_, item, actor) => order(gainRuneSpell, { actor: actor.uuid, item: item.uuid }),
  }),
  ...defineKeeping({ id: "glorantha.joinCult", item: CULT, actor: MORTAL, thing: false }),
];
