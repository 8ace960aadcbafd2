import { end } from "../../../../engine/running.ts";
import { DEAD, hasStatus } from "../../../../engine/statuses.ts";
import { defineUpkeep } from "../../../../engine/upkeep.ts";
import { bearerOf } from "../../../../engine/uuid.ts";
import { CHARACTER } from "../kinds/character.ts";
import { MAGIC } from "../kinds/effects.ts";

/** A death ends what was bought for the bearer's lifetime, and what lasts only while its caster lives. */
export const DEATH_ENDS_SPELLS = defineUpkeep({
  sort: CHARACTER,
  async run(play, actor) {
    if (!hasStatus(play, actor, DEAD)) return;
    for (const magic of play.every(MAGIC)) {
      const { lifelong, untilCasterDies, caster } = magic.system;
      if ((lifelong && bearerOf(magic.uuid) === actor.uuid) || (untilCasterDies && caster === actor.uuid))
        await end(play, magic, "lapsed");
    }
  },
});
