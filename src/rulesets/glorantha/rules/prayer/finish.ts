import { defineAction } from "../../../../engine/action.ts";
import type { Play } from "../../../../engine/play.ts";
import { start } from "../../../../engine/running.ts";
import { fill, group, keyed, ref, type Values } from "../../../../engine/shape.ts";
import { nextDawn, span, WEEK } from "../../../../engine/time.ts";
import { say, series, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { succeeded } from "../core/d100.ts";
import { requireConscious } from "../core/deeds.ts";
import { successFigure } from "../core/odds.ts";
import { checkRollChoices, ROLL_CHOICES, rollFields, rollTest, shown, type Attempt } from "../core/rolls.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";
import { CURSES, FAVOUR, PRAYER, type Petition, type Prayer } from "./kinds.ts";
import { abilityOf, rollsOf, secondsOf, worshipOf } from "./petition.ts";
import { earnedBy } from "./table.ts";
import { beginCard, ownPrayer } from "./worship.ts";

export function secondsLeft(world: World, { system: { readyAt, left } }: Prayer): number {
  return readyAt === null ? left : Math.max(0, readyAt - world.now);
}

/** `rolls` holds the choices for each roll, under `worship1`, `meditate1`, `worship2`, … */
const INPUT = { actor: ref(), prayer: ref(), rolls: keyed(group(ROLL_CHOICES)) };

interface PrayerRoll {
  key: string;
  attempt: Attempt;
}

function plan(world: World, input: Values<typeof INPUT>) {
  const mortal = world.need(MORTAL, input.actor);
  const prayer = ownPrayer(world, PRAYER, mortal, input.prayer);
  const chosen = (key: string, attempt: Attempt): PrayerRoll => {
    return { key, attempt: { ...attempt, choices: fill(group(ROLL_CHOICES), input.rolls[key]) } };
  };
  const steps = prayer.system.petitions.map((petition, index) => {
    const { worship, meditate } = rollsOf(world, mortal, petition);
    return {
      petition,
      worship: chosen(`worship${index + 1}`, worship),
      meditate: meditate && chosen(`meditate${index + 1}`, meditate),
    };
  });
  return { mortal, prayer, steps };
}

/** Rolls for so many of something, and returns how many are gained. */
async function earn(
  play: Play,
  { key, attempt }: PrayerRoll,
  count: number,
  what: (count: number) => Words,
): Promise<number> {
  const test = await rollTest(play, key, attempt);
  const gained = succeeded(test) ? count : 0;
  play.line({ ...shown(test), text: what(gained), tone: gained ? "rune" : undefined });
  return gained;
}

async function seekBlessings(
  play: Play,
  mortal: Mortal,
  petition: Petition,
  worship: PrayerRoll,
  meditate: PrayerRoll,
) {
  const { id, label } = abilityOf(play, mortal, petition);
  const earned = earnedBy(secondsOf(petition));
  const of = (key: string) => (count: number) =>
    say("prayer.forAbility", { what: say(key, { count }), ability: label });
  const blessings = await earn(play, worship, earned.blessings, of("prayer.blessings"));
  const visions = await earn(play, meditate, earned.visions, of("prayer.visions"));
  if (!blessings && !visions) return;
  const dawn = nextDawn(play.now);
  start(play, FAVOUR, mortal, {
    name: play.text(say("prayer.favour", { ability: label })),
    img: "systems/spirit-and-rune/icons/rune/sunbeams.svg",
    seconds: dawn - play.now,
    system: { caster: mortal.uuid, ability: id, worship: worshipOf(play, mortal, petition), blessings, visions, dawn },
  });
}

async function seekCurses(play: Play, mortal: Mortal, petition: Petition, worship: PrayerRoll) {
  const { id, label } = abilityOf(play, mortal, petition);
  const what = (count: number) => say("curse.onAbility", { what: say("curse.count", { count }), ability: label });
  const count = await earn(play, worship, earnedBy(secondsOf(petition)).blessings, what);
  if (!count) return;
  start(play, CURSES, mortal, {
    name: play.text(say("curse.named", { ability: label })),
    img: "systems/spirit-and-rune/icons/harm/voodoo-doll.svg",
    seconds: WEEK,
    system: { caster: mortal.uuid, ability: id, count, victim: petition.victim, who: petition.who },
  });
}

export const finishPrayer = defineAction({
  id: "glorantha.finishPrayer",
  input: INPUT,
  form(world, input) {
    const { mortal, prayer, steps } = plan(world, input);
    const rolls = steps.flatMap(({ worship, meditate }) => (meditate ? [worship, meditate] : [worship]));
    const fields = rolls.flatMap(({ key, attempt }) =>
      rollFields(world, attempt).map((field) => ({
        ...field,
        name: `rolls.${key}.${field.name}`,
        label: series([attempt.ability.label, field.label], ": "),
      })),
    );
    if (!fields.length) return undefined;
    return {
      title: prayer.name,
      subtitle: world.name(mortal),
      img: prayer.img,
      tone: "rune",
      fields,
      figures: rolls.map(({ attempt }) => successFigure(world, attempt, attempt.ability.label)),
      choices: [{ label: say("ritual.finish") }],
    };
  },
  async run(play, input) {
    const { mortal, prayer, steps } = plan(play, input);
    for (const choices of Object.values(input.rolls)) checkRollChoices(play, choices);
    beginCard(play, mortal, prayer.name, prayer.img);
    requireConscious(play, mortal);
    const left = secondsLeft(play, prayer);
    play.require(left <= 0, "ritual.notYet", { left: span(left) });
    play.remove(prayer);
    for (const { petition, worship, meditate } of steps) {
      if (meditate) await seekBlessings(play, mortal, petition, worship, meditate);
      else await seekCurses(play, mortal, petition, worship);
    }
  },
});
