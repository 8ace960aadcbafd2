import { refuse } from "../../../engine/refusal.ts";
import { say, type Words } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { dateOf, holinessOn, holyDayInWords, nextHolyDay, type HolyDay } from "../../../lore/calendar.ts";
import { defineHolyDays } from "../../../lore/holy-days.ts";
import { DEITIES, type Deity } from "../../../lore/deities.ts";
import { bestAbility } from "./abilities.ts";
import { ABILITY, CULT, type Ability, type Cult, type Hero } from "./kinds.ts";

const LORE = new Map<string, Deity>(Object.entries(DEITIES));

export function runesOf({ system }: Cult): string[] {
  return [...(LORE.get(system.identifier)?.runes ?? []), ...system.moreRunes];
}

function holyDaysOf({ system }: Cult): HolyDay[] {
  return [...(LORE.get(system.identifier)?.holyDays ?? []), ...system.moreHolyDays];
}

/** The cult named, or else the hero's first. */
export function cultOf(world: World, hero: Hero, named: string): Cult {
  if (named) return world.owned(CULT, hero, named);
  return world.within(CULT, hero)[0] ?? refuse("heroquest.worship.noCult", { name: world.name(hero) });
}

/** The hero's best Rune of those that the deity has. */
export function affinityOf(world: World, hero: Hero, cult: Cult): Ability | undefined {
  const runes = runesOf(cult);
  return bestAbility(
    world,
    hero,
    world
      .within(ABILITY, hero)
      .filter(({ system }) => system.abilityKind === "rune" && runes.includes(system.identifier)),
  );
}

const isSacredTime = (time: number): boolean => dateOf(time).season === "sacredTime";

/** Sacred Time is sacred to every god, and counts as a high holy day does. */
export function sacrednessOf(cult: Cult, time: number): "high" | "holy" | undefined {
  const holiness = holinessOn(holyDaysOf(cult), time);
  return isSacredTime(time) || holiness === "high" ? "high" : holiness && "holy";
}

export function nextSacredDay(cult: Cult, time: number): Words {
  const next = nextHolyDay(holyDaysOf(cult), time);
  if (isSacredTime(time)) return say("choices.loreSeason.sacredTime");
  return next ? holyDayInWords(next) : say("heroquest.worship.onlySacredTime");
}

export const HOLY_DAYS_TO_COME = defineHolyDays("heroquest", CULT, holyDaysOf);
