import { defineAction, order } from "../../../../engine/action.ts";
import type { Button } from "../../../../engine/card.ts";
import { defineTimer } from "../../../../engine/clock.ts";
import type { Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { group, ref, text, type Values } from "../../../../engine/shape.ts";
import { DAY, HOUR } from "../../../../engine/time.ts";
import { parentOf } from "../../../../engine/uuid.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { succeeded } from "../core/d100.ts";
import { requireConscious } from "../core/deeds.ts";
import { successFigure } from "../core/odds.ts";
import { beginRitual, RITES, RITUAL } from "../core/rituals.ts";
import { rollTest, shown, type Attempt } from "../core/rolls.ts";
import { MORTAL, type Being, type Mortal } from "../kinds/beings.ts";
import { countOf, type Boon } from "./favour.ts";
import { FAVOUR, offering, type Favour } from "./kinds.ts";
import {
  beginCard,
  bestFirst,
  chosenWorship,
  costFigure,
  makeOfferings,
  offered,
  offeringField,
  worshipField,
} from "./worship.ts";

const IMG = "systems/spirit-and-rune/icons/rune/sunrise.svg";

const INPUT = { actor: ref(), worship: text(), worshipOffering: offering(), meditateOffering: offering() };

type Input = Values<typeof INPUT>;

const waningOn = (world: World, actor: Doc): Favour[] =>
  world.within(FAVOUR, actor).filter(({ system }) => system.waning);

/** One Worship roll carries every blessing, and one Meditate roll every vision. There is no roll for what is not there. */
function plan(world: World, mortal: Mortal, input: Input) {
  const favours = waningOn(world, mortal);
  if (!favours.length) refuse("dawn.nothing", { name: world.name(mortal) });
  const worships = bestFirst(
    world,
    mortal,
    favours.flatMap(({ system }) => (system.blessings ? system.worship : [])),
  );
  const rolls: { boon: Boon; coins: number; attempt: Attempt }[] = [];
  const add = (boon: Boon, skill: string, coins: number) =>
    rolls.push({ boon, coins, attempt: offered(world, mortal, skill, coins) });
  if (worships.length) add("blessings", chosenWorship(world, mortal, worships, input.worship), input.worshipOffering);
  if (countOf(favours, "visions")) add("visions", "meditate", input.meditateOffering);
  return { favours, worships, rolls, coins: rolls.reduce((sum, { coins }) => sum + coins, 0) };
}

const rite = RITES.define({
  id: "dawn",
  input: group(INPUT),
  async finish(play: Play, actor: Being, input: Input) {
    const mortal = play.need(MORTAL, actor.uuid);
    const { favours, rolls } = plan(play, mortal, input);
    requireConscious(play, mortal);
    for (const { boon, attempt } of rolls) {
      const test = await rollTest(play, boon, attempt);
      const kept = succeeded(test);
      const what = say(`prayer.${boon}`, { count: countOf(favours, boon) });
      play.line({
        ...shown(test),
        text: say(kept ? "dawn.kept" : "dawn.gone", { what }),
        tone: kept ? "rune" : undefined,
      });
      if (!kept) for (const favour of favours) play.add(favour, `system.${boon}`, -favour.system[boon]);
    }
    for (const favour of favours) {
      play.set(favour, "system.waning", false);
      play.set(favour, "system.dawn", favour.system.dawn + DAY);
      if (!favour.system.blessings && !favour.system.visions) play.remove(favour);
    }
  },
});

const dawnRitual = defineAction({
  id: "glorantha.dawnRitual",
  input: INPUT,
  form(world, input) {
    const mortal = world.need(MORTAL, input.actor);
    const { favours, worships, rolls, coins } = plan(world, mortal, input);
    return {
      title: say("dawn.ritual"),
      subtitle: world.name(mortal),
      img: IMG,
      tone: "rune",
      fields: [
        worships.length > 1 && worshipField(world, mortal, worships, input.worship),
        ...rolls.map((roll) =>
          roll.boon === "blessings"
            ? offeringField("worshipOffering", say("prayer.worshipOffering"), roll.coins)
            : offeringField("meditateOffering", say("prayer.meditateOffering"), roll.coins),
        ),
      ],
      figures: [
        costFigure(mortal, coins),
        ...rolls.map(({ boon, attempt }) =>
          successFigure(world, attempt, say(`prayer.${boon}`, { count: countOf(favours, boon) })),
        ),
      ],
      choices: [{ label: say("prayer.begin") }],
    };
  },
  async run(play, input) {
    const mortal = play.need(MORTAL, input.actor);
    const { favours, coins } = plan(play, mortal, input);
    beginCard(play, mortal, say("dawn.ritual"), IMG);
    play.require(
      favours.every(({ system }) => play.now < system.dawn + HOUR),
      "dawn.tooLate",
    );
    makeOfferings(play, mortal, coins);
    await beginRitual(play, mortal, rite, { name: play.text(say("dawn.ritual")), img: IMG, seconds: HOUR, input });
    for (const favour of favours) play.set(favour, "system.endsAt", favour.system.dawn + DAY);
  },
});

export function dawnButton(world: World, actor: Doc): Button | undefined {
  const begun = world.within(RITUAL, actor).some(({ system }) => system.rite === rite.id);
  if (begun || !waningOn(world, actor).length) return undefined;
  return { label: say("dawn.ritual"), order: order(dawnRitual, { actor: actor.uuid }), for: actor.uuid };
}

/** At dawn favours wane, and they are gone an hour later unless the ritual has begun. */
const daybreak = defineTimer({
  sort: FAVOUR,
  due: (_, { system }) => (system.waning ? null : system.dawn),
  run(play, { uuid }) {
    const mortal = play.need(MORTAL, parentOf(uuid));
    for (const favour of play
      .within(FAVOUR, mortal)
      .filter(({ system }) => !system.waning && system.dawn <= play.now)) {
      play.set(favour, "system.waning", true);
      play.set(favour, "system.endsAt", play.now + HOUR);
      if (!favour.system.blessings && !favour.system.visions) play.remove(favour);
    }
    const button = dawnButton(play, mortal);
    // Something other than the GM's buttons may have moved the clock well past dawn already.
    if (!button || play.source.now >= play.now + HOUR) return;
    play.line({ text: say("dawn.breaks", { name: play.name(mortal) }), audience: [mortal.uuid], buttons: [button] });
    play.halted ||= play.source.isPlayers(mortal.uuid);
  },
});

export const DAWN = [dawnRitual, rite, daybreak];
