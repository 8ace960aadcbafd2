import { pick } from "es-toolkit";
import { defineAction, order } from "../../../../engine/action.ts";
import { defineDrop, dragged } from "../../../../engine/drops.ts";
import { stepper, type Form } from "../../../../engine/form.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { fill, group, ref, type Values } from "../../../../engine/shape.ts";
import { HOUR } from "../../../../engine/time.ts";
import { bearerOf, isPacked } from "../../../../engine/uuid.ts";
import { percent, say, series } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { rollAndPay } from "../casting/cast.ts";
import { checkMeans, gapTo } from "../casting/check.ts";
import { meansFields } from "../casting/form.ts";
import { CAST_INPUT, planCast } from "../casting/plan.ts";
import { oddsOfSuccess, succeeded } from "../core/d100.ts";
import { beginRitual, requireFreeForRitual, RITES } from "../core/rituals.ts";
import { chanceOf, checkRollChoices } from "../core/rolls.ts";
import { MORTAL, type Being } from "../kinds/beings.ts";
import { CULT_ITEM } from "../kinds/cult-item.ts";
import { RUNE_SPELL } from "../kinds/spells.ts";
import { cultOf, levelOf, runesOf, withRunes } from "./castables.ts";
import { heldIn, levelsOf, namesOf, pushedOutBy, putIn } from "./cult-items.ts";
import { gainRuneSpell } from "./gain.ts";
import { loose } from "./loose.ts";

/** Casting a Rune spell into a cult item. */

const STORE_INPUT = {
  ...pick(CAST_INPUT, ["actor", "spell", "level", "way", "rollBoost", "pressure", "modifier", "aids"]),
  item: ref(),
};

type StoreInput = Values<typeof STORE_INPUT>;

function planStore(world: World, input: StoreInput) {
  const mortal = world.need(MORTAL, input.actor);
  if (world.get(input.item) && !world.viewer.owns(input.item)) refuse("cultItem.notYours");
  const item = world.need(CULT_ITEM, input.item);
  const own = world.owned(RUNE_SPELL, mortal, input.spell);
  const plan = planCast(world, fill(group(CAST_INPUT), { ...input, spell: own.uuid, mp: 0 }));
  const system = { ...withRunes(own.system, runesOf(plan.cast.spell)), level: plan.levels, reusable: false, spent: 0 };
  const spell = { type: own.type, name: own.name, img: own.img, system };
  const calm = !input.pressure && !world.source.turnOf(mortal.uuid);
  const head = {
    title: plan.cast.name,
    subtitle: series([world.name(mortal), item.name], " → "),
    img: own.img,
    tone: "rune" as const,
  };
  return { mortal, item, plan, spell, calm, head };
}

function prepare(play: Play, input: StoreInput) {
  const storing = planStore(play, input);
  const { mortal, item, plan, head } = storing;
  play.begin({ ...head, of: mortal.uuid });
  checkMeans(play, plan);
  play.require(cultOf(play, mortal, plan.cast.cult)?.system.rank !== "lay", "cultItem.layMember", {
    name: play.name(mortal),
  });
  const gap = gapTo(play, mortal, play.get(bearerOf(item.uuid)) ?? mortal);
  play.require(!gap || gap.touching, "cast.outOfTouch", { metres: Math.round(gap?.metres ?? 0) });
  const { mostLevels } = item.system;
  if (plan.levels > mostLevels)
    refuse("cultItem.tooSmall", { item: item.name, count: mostLevels, levels: plan.levels });
  return storing;
}

async function carryOut(play: Play, { mortal, item, plan, spell, calm }: ReturnType<typeof planStore>): Promise<void> {
  const { outcome } = await rollAndPay(play, plan, calm);
  if (succeeded({ outcome })) putIn(play, item, spell);
  else if (outcome === "fumble") await loose(play, mortal, item, spell, plan.way);
}

const storeRite = RITES.define({
  id: "storeSpell",
  input: group(STORE_INPUT),
  async finish(play: Play, actor: Being, input: StoreInput) {
    requireFreeForRitual(play, actor);
    await carryOut(play, prepare(play, { ...input, actor: actor.uuid }));
  },
});

function storeForm(world: World, input: StoreInput): Form {
  const { item, plan, calm, head } = planStore(world, input);
  const {
    castable: { spell, most },
    levels,
  } = plan;
  const gone = levels > item.system.mostLevels ? [] : pushedOutBy(item, levels);
  const filled = levelsOf(heldIn(item)) - levelsOf(gone) + levels;
  return {
    ...head,
    fields: [
      most > spell.baseLevel && stepper("level", say("cast.level"), levels, spell.baseLevel, most),
      ...meansFields(world, plan).filter((field) => field && field.name !== "mp" && field.name !== "spellBoost"),
    ],
    figures: [
      { value: say("cast.levels", { count: levels }), label: say("cast.ofLevels", { most }) },
      {
        value: say("replenish.standsAt", { has: filled, most: item.system.mostLevels }),
        label: say("cultItem.filled"),
      },
      calm
        ? { value: percent(1), label: say("cast.withoutRoll") }
        : { value: percent(oddsOfSuccess(chanceOf(world, plan.attempt))), label: say("cast.toCast") },
    ],
    warnings: [
      gone.length > 0 && say("cultItem.willPushOut", { spells: namesOf(gone) }),
      !calm && say("cultItem.fumbleWarning"),
      spell.ritual && say("cast.takesAnHour"),
    ],
    choices: [{ label: say("cultItem.store") }],
  };
}

export const storeSpell = defineAction({
  id: "glorantha.storeSpell",
  input: STORE_INPUT,
  form: storeForm,
  async run(play, input) {
    checkRollChoices(play, input);
    const storing = prepare(play, input);
    const { name, img, spell } = storing.plan.cast;
    if (spell.ritual) await beginRitual(play, storing.mortal, storeRite, { name, img, seconds: HOUR, input });
    else await carryOut(play, storing);
  },
});

/** The GM stocks an item straight from a compendium, with nobody casting. */
const stock = defineAction({
  id: "glorantha.stockCultItem",
  input: { item: ref(), spell: ref(), level: CAST_INPUT.level },
  by: "gm",
  form(world, input) {
    const { name, img, system } = dragged(world, RUNE_SPELL, input.spell);
    const item = world.need(CULT_ITEM, input.item);
    const level = input.level ?? levelOf(system);
    const fields = [stepper("level", say("cast.level"), level, system.baseLevel, item.system.mostLevels)];
    const gone = pushedOutBy(item, level);
    const warnings = [gone.length > 0 && say("cultItem.willPushOut", { spells: namesOf(gone) })];
    return {
      title: name,
      subtitle: item.name,
      img,
      tone: "rune",
      fields,
      warnings,
      choices: [{ label: say("cultItem.store") }],
    };
  },
  run(play, input) {
    const { type, name, img, system } = dragged(play, RUNE_SPELL, input.spell);
    const item = play.need(CULT_ITEM, input.item);
    const levels = Math.max(system.baseLevel, input.level ?? system.level);
    const { mostLevels } = item.system;
    if (levels > mostLevels) refuse("cultItem.tooSmall", { item: item.name, count: mostLevels, levels });
    play.begin({ of: bearerOf(item.uuid), title: name, subtitle: item.name, img, tone: "rune" });
    putIn(play, item, { type, name, img, system: { ...system, level: levels } });
  },
});

const drop = defineDrop({
  dropped: RUNE_SPELL,
  onto: CULT_ITEM,
  order(world, { uuid: spell }, { uuid: item }) {
    const actor = isPacked(spell) ? "" : bearerOf(spell);
    if (actor) return order(storeSpell, { actor, spell, item });
    // A player who lets a new spell fall on this row means to gain it.
    return world.viewer.isGM
      ? order(stock, { spell, item })
      : order(gainRuneSpell, { actor: bearerOf(item), item: spell });
  },
});

export const STORING = [storeSpell, storeRite, stock, drop];
