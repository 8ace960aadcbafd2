import type { Aimed } from "../../../engine/action.ts";
import type { Head } from "../../../engine/card.ts";
import { route, targetsOf } from "../../../engine/form.ts";
import type { Doc } from "../../../engine/kind.ts";
import { refuse } from "../../../engine/refusal.ts";
import { say } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { abilityName } from "./abilities.ts";
import type { Hero, Rated } from "./kinds.ts";
import { trackOf } from "./tracks.ts";

/** The one other actor that a contest or an augment is aimed at, if any. */
export function aimedAt(world: World, hero: Hero, input: Aimed): Doc | undefined {
  const [uuid, ...more] = targetsOf(input).filter((each) => each !== hero.uuid);
  if (!uuid) return undefined;
  if (more.length) refuse("heroquest.contest.oneTarget");
  return world.actor(uuid) ?? refuse("heroquest.contest.targetGone");
}

/** The heading of the dialog and the card. The other party is not told the ability. */
export function headOf(world: World, hero: Hero, ability: Rated | undefined, other?: Doc): Head {
  const subtitle = route(world, hero, other ? [other] : []);
  const track = trackOf(ability);
  return {
    of: hero.uuid,
    title: abilityName(ability),
    subtitle,
    img: ability?.img,
    tone: track === "divine" ? "rune" : track ? "spirit" : "plain",
    veiled: {
      title: say("heroquest.contest.veiled"),
      subtitle,
      img: "systems/spirit-and-rune/icons/plain/rolling-dices.svg",
    },
  };
}
