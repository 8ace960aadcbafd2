import { sortBy } from "es-toolkit";
import type { Doc } from "../../../../engine/kind.ts";
import { end, type Running } from "../../../../engine/running.ts";
import { defineUpkeep } from "../../../../engine/upkeep.ts";
import { CHARACTER } from "../kinds/character.ts";
import { CASTING, FIRE } from "../kinds/effects.ts";

/** An undo can bring back a cast or a fire after another has begun. The later one then never was. */
export const ONE_AT_A_TIME = defineUpkeep({
  sort: CHARACTER,
  async run(play, actor) {
    const fires = play.within(FIRE, actor).filter(({ system }) => !system.loose);
    for (const rivals of [play.within(CASTING, actor), fires] as Doc<Running>[][]) {
      for (const later of sortBy(rivals, [({ system }) => system.startedAt ?? 0]).slice(1))
        await end(play, later, "lapsed");
    }
  },
});
