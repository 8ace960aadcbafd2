import { order } from "../../../../../engine/action.ts";
import type { Button } from "../../../../../engine/card.ts";
import { defineTimer } from "../../../../../engine/clock.ts";
import { is, type Doc } from "../../../../../engine/kind.ts";
import { defineEnding, end, endEffect } from "../../../../../engine/running.ts";
import { defineEffectNote } from "../../../../../engine/sheet.ts";
import { DEAD, hasStatus } from "../../../../../engine/statuses.ts";
import { DAY, span } from "../../../../../engine/time.ts";
import { defineUpkeep } from "../../../../../engine/upkeep.ts";
import { bearerOf, parentOf } from "../../../../../engine/uuid.ts";
import { say, type Words } from "../../../../../engine/words.ts";
import type { World } from "../../../../../engine/world.ts";
import { MORTAL } from "../../kinds/beings.ts";
import { BINDABLE } from "../../kinds/binding.ts";
import { leave } from "../binding/contents.ts";
import { PACT, type Pact } from "../ties.ts";
import { dispossess } from "./possession.ts";

function termLeft(world: World, { system: { endsAt, renewsAt } }: Pact): Words {
  if (renewsAt !== null) return say("companion.renewsIn", { time: span(Math.max(0, renewsAt - world.now)) });
  return endsAt === null ? say("companion.untilDeath") : span(Math.max(0, endsAt - world.now));
}

export function partWays({ uuid, system }: Pact): Button {
  return { label: say("companion.partWays"), order: order(endEffect, { effect: uuid }), for: system.caster };
}

/** However the agreement ends, the spirit stands free, and what it does next is the GM's. */
const ending = defineEnding({
  sort: PACT,
  run(play, pact) {
    const home = play.get(parentOf(pact.uuid));
    const keeper = play.get(bearerOf(pact.uuid));
    const fromObject = is(BINDABLE, home) && home.system.spirit && keeper ? leave(play, home, keeper) : undefined;
    const spirit = is(MORTAL, home) ? dispossess(play, home, pact) : fromObject;
    if (spirit) play.line({ text: say("companion.free", { name: spirit.name }), audience: [pact.system.caster] });
  },
});

const renewal = defineTimer({
  sort: PACT,
  due: (_, { system }) => system.renewsAt,
  run(play, pact) {
    const seconds = Math.max(1, pact.system.days) * DAY;
    play.set(pact, "system.renewsAt", play.now + seconds);
    const text = say("companion.renewed", { pact: pact.name, time: span(seconds) });
    play.line({ text, audience: [pact.system.caster], buttons: [partWays(pact)] });
  },
});

/** The agreement goes with the object, as a tribal hero serves each ruler in turn. */
const succession = defineUpkeep({
  sort: BINDABLE,
  run(play, binding) {
    for (const pact of play.within(PACT, binding)) play.set(pact, "system.caster", bearerOf(binding.uuid));
  },
});

const endsWith = (mortal: Doc, { uuid, system }: Pact): boolean =>
  parentOf(uuid) === mortal.uuid || (system.caster === mortal.uuid && !system.days);

/** Death ends an agreement that was until death, and any that had the dead animal for its home. */
const death = defineUpkeep({
  sort: MORTAL,
  async run(play, mortal) {
    if (!hasStatus(play, mortal, DEAD)) return;
    for (const pact of play.every(PACT)) if (endsWith(mortal, pact)) await end(play, pact, "lapsed");
  },
});

export const TERMS = [PACT, ending, renewal, succession, death, defineEffectNote({ sort: PACT, time: termLeft })];
