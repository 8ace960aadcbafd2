import { maxBy } from "es-toolkit";
import type { DocOf } from "../../../engine/kind.ts";
import { defineEnding, defineRunning } from "../../../engine/running.ts";
import { int, ref } from "../../../engine/shape.ts";
import { defineEffectNote } from "../../../engine/sheet.ts";
import { say, signed } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import type { Hero, Rated } from "./kinds.ts";

/** Waits on its bearer for their next contest. */
export const AUGMENT = defineRunning("heroquestAugment", { bonus: int(0, -3, 999), from: ref() });

export type Augment = DocOf<typeof AUGMENT>;

/** The augments that a contest would use up at that moment. No ability augments itself. */
export function augmentsFor(world: World, hero: Hero, ability: Rated | undefined, at = world.now): Augment[] {
  return world
    .within(AUGMENT, hero)
    .filter(({ disabled, system }) => !disabled && system.from !== ability?.uuid && (system.endsAt ?? Infinity) > at);
}

/** A contest takes one augment, the best. */
export const bestAugment = (augments: Augment[]): Augment | undefined => maxBy(augments, ({ system }) => system.bonus);

export const HELD_AUGMENTS = [
  AUGMENT,
  defineEnding({
    sort: AUGMENT,
    check(play, { system }) {
      play.require(system.bonus >= 0, "heroquest.augment.sticks");
    },
  }),
  defineEffectNote({
    sort: AUGMENT,
    detail: () => say("time.untilDawn"),
    time: (_, { system }) => say("heroquest.augment.next", { bonus: signed(system.bonus) }),
  }),
];
