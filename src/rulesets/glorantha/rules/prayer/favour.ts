import { sumBy } from "es-toolkit";
import type { Modifier } from "../../../../engine/figures.ts";
import { stepper, type Field } from "../../../../engine/form.ts";
import type { Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { defineEffectNote } from "../../../../engine/sheet.ts";
import { say, series, signed, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { AIDS, type Attempt } from "../core/rolls.ts";
import { FAVOUR, type Favour } from "./kinds.ts";
import { bearsOn } from "./petition.ts";
import { PERCENT_EACH } from "./table.ts";

export type Boon = "blessings" | "visions";

/** The favours that can be used now. */
function usableFavours(world: World, actor: Doc): Favour[] {
  return world.within(FAVOUR, actor).filter(({ system }) => !system.waning && system.dawn > world.now);
}

export function favoursFor(world: World, attempt: Attempt): Favour[] {
  return usableFavours(world, attempt.actor).filter(({ system }) => bearsOn(system.ability, attempt));
}

export const countOf = (favours: Favour[], boon: Boon): number => sumBy(favours, ({ system }) => system[boon]);

export function useUp(play: Play, attempt: Attempt, boon: Boon, count: number): void {
  if (!count) return;
  const favours = favoursFor(play, attempt);
  const has = countOf(favours, boon);
  if (count > has) {
    const what = say(`prayer.${boon}`, { count: has });
    refuse("prayer.tooFew", { name: play.name(attempt.actor), what, ability: attempt.ability.label, needed: count });
  }
  let owed = count;
  for (const favour of favours) owed += play.add(favour, `system.${boon}`, -owed, { min: 0 });
}

export function blessingModifier(count: number): Modifier[] {
  return count ? [{ label: say("prayer.blessings", { count }), value: count * PERCENT_EACH }] : [];
}

export function blessingField(name: string, count: number, has: number): Field {
  const hint = say("prayer.blessingHint", { bonus: signed(count * PERCENT_EACH), has });
  return stepper(name, say("prayer.blessingsField"), count, 0, has, hint);
}

const chosenIn = ({ choices }: Attempt): number => choices?.aids.blessings ?? 0;

const blessings = AIDS.define({
  fields(world: World, attempt: Attempt) {
    const has = countOf(favoursFor(world, attempt), "blessings");
    return has || chosenIn(attempt) ? [blessingField("aids.blessings", chosenIn(attempt), has)] : [];
  },
  modifiers: (_: World, attempt: Attempt) => blessingModifier(chosenIn(attempt)),
  spend(play: Play, attempt: Attempt) {
    useUp(play, attempt, "blessings", chosenIn(attempt));
    return [];
  },
});

export function boonsOf({ system }: Favour): Words {
  return series(
    [say("prayer.blessings", { count: system.blessings }), say("prayer.visions", { count: system.visions })],
    ", ",
  );
}

export const BLESSING = [
  blessings,
  defineEffectNote({
    sort: FAVOUR,
    detail: (_, favour) => boonsOf(favour),
    time: (_, { system }) => (system.waning ? say("dawn.waning") : undefined),
  }),
];
