import {
  actorOptions,
  optionsOf,
  select,
  stepper,
  textBox,
  tick,
  type Field,
  type Figure,
} from "../../../../engine/form.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { successFigure } from "../core/odds.ts";
import { BEING, type Mortal } from "../kinds/beings.ts";
import { UNITS, type Petition } from "./kinds.ts";
import { knownAbilities, rollsOf, secondsOf } from "./petition.ts";
import { earnedBy } from "./table.ts";
import { offeringField, worshipField, worshipsOf } from "./worship.ts";

function victimFields(world: World, mortal: Mortal, { victim, who, described }: Petition): (Field | false)[] {
  const known = actorOptions(world, BEING).filter(({ value }) => value !== mortal.uuid && world.viewer.knows(value));
  return [
    select("victim", say("curse.victim"), victim, [{ value: "", label: say("curse.someoneElse") }, ...known]),
    !victim && textBox("who", say("curse.who"), who),
    !victim && tick("described", say("curse.onlyDescribed"), described),
  ];
}

export function petitionFields(world: World, mortal: Mortal, petition: Petition): Field[] {
  const { seeks, ability, skill, worship, length, unit, worshipOffering, meditateOffering } = petition;
  const abilities = knownAbilities(world, mortal).map(({ id, label }) => ({ value: id, label }));
  const fields: (Field | false)[] = [
    ...(seeks === "curses" ? victimFields(world, mortal, petition) : []),
    select("ability", say("prayer.ability"), ability, [...abilities, { value: "", label: say("prayer.otherSkill") }]),
    !ability && textBox("skill", say("prayer.skillName"), skill),
    worshipField(world, mortal, worshipsOf(world, mortal), worship),
    stepper("length", say("prayer.length"), length, 1, 9999),
    select("unit", say("prayer.unit"), unit, optionsOf("prayerUnit", UNITS)),
    offeringField("worshipOffering", say("prayer.worshipOffering"), worshipOffering),
    seeks === "blessings" && offeringField("meditateOffering", say("prayer.meditateOffering"), meditateOffering),
  ];
  return fields.filter((field) => !!field);
}

/** The chance of each thing that it can earn. */
export function petitionFigures(world: World, mortal: Mortal, petition: Petition): Figure[] {
  const { blessings, visions } = earnedBy(secondsOf(petition));
  const { worship, meditate } = rollsOf(world, mortal, petition);
  if (!meditate) return [successFigure(world, worship, say("curse.count", { count: blessings }))];
  return [
    successFigure(world, worship, say("prayer.blessings", { count: blessings })),
    successFigure(world, meditate, say("prayer.visions", { count: visions })),
  ];
}
