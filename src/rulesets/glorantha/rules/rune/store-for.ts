import { select } from "../../../../engine/form.ts";
import type { Play } from "../../../../engine/play.ts";
import { ask, defineQuestion } from "../../../../engine/questions.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { flag, ref } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { resumeCast } from "../casting/resume.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";
import { CONSECRABLE, type CultItem } from "../kinds/cult-item.ts";
import { cultItemsOf, pushOutWarning } from "./cult-items.ts";
import { castInto, checkFit, checkStoring, planStoring, unfitFor, type StoreInput, type Storing } from "./storing.ts";

/**
 * Storing a spell in someone else's cult item. Its holder chooses the item and may decline, since spells of theirs can
 * be lost and the caster may not know what they carry. Until then nothing is rolled or paid.
 */

interface Offer {
  input: StoreInput;
  holder: string;
  spell: string;
  levels: number;
  overruled: boolean;
}

function heldOut(world: World, { holder, input, levels }: Offer, chosen: string): CultItem | undefined {
  const items = cultItemsOf(world, world.need(MORTAL, holder));
  if (chosen) return items.find(({ uuid }) => uuid === chosen);
  const fitting = items.filter((item) => !unfitFor(item, levels));
  return fitting.find(({ uuid }) => uuid === input.item) ?? fitting[0];
}

export const storeQuestion = defineQuestion({
  id: "glorantha.holdOutCultItem",
  answer: { accept: flag(), item: ref() },
  form(world, offer: Offer, answer) {
    const { input, holder, spell, levels } = offer;
    const item = heldOut(world, offer, answer.item);
    const options = cultItemsOf(world, world.need(MORTAL, holder)).map((each) => ({
      value: each.uuid,
      label: each.name,
      barred: unfitFor(each, levels),
    }));
    const decline = { label: say("cultItem.decline"), set: { accept: false } };
    return {
      title: say("cultItem.offer", { name: world.name(input.actor), spell, holder: world.name(holder) }),
      tone: "rune",
      fields: [item && select("item", say("cultItem.which"), item.uuid, options)],
      warnings: [item ? pushOutWarning(item, levels) : say("cultItem.noneFits")],
      choices: item ? [{ label: say("cultItem.holdOut"), set: { accept: true } }, decline] : [decline],
    };
  },
  async run(play, offer: Offer, answer) {
    const { input, levels } = offer;
    const holder = play.need(MORTAL, offer.holder);
    const audience = [input.actor, holder.uuid];
    if (!answer.accept) {
      play.line({ text: say("cultItem.declines", { name: play.name(holder) }), audience });
      return;
    }
    const item = play.need(CONSECRABLE, heldOut(play, offer, answer.item)?.uuid ?? refuse("cultItem.noneFits"));
    checkFit(item, levels);
    play.line({ text: say("cultItem.holdsOut", { name: play.name(holder), item: item.name }), audience });
    play.overruling = offer.overruled;
    await resumeCast(play, input.actor, async () => {
      const storing = planStoring(play, { ...input, level: levels });
      checkStoring(play, storing, holder);
      await castInto(play, storing, item);
    });
  },
});

export function offerToStore(play: Play, input: StoreInput, { plan }: Storing, holder: Mortal): void {
  play.line({ text: say("cultItem.asks", { name: play.name(holder) }) });
  const { cast, levels } = plan;
  ask(play, storeQuestion, holder, {
    input,
    holder: holder.uuid,
    spell: cast.name,
    levels,
    overruled: play.overruling,
  });
}
