import type { Head, Title } from "../../../engine/card.ts";
import { route, targetsOf } from "../../../engine/form.ts";
import type { Doc } from "../../../engine/kind.ts";
import { say } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";

/** The heading of a cast's dialog and card. Its targets are not told what is cast. */
export function castHead(
  world: World,
  caster: Doc,
  spell: Pick<Title, "title" | "img">,
  aimed: { targets: string[]; target: string },
): Head {
  const subtitle = route(world, caster, targetsOf(aimed));
  const veiled = { title: say("guildsmen.aim.veiled"), subtitle };
  return { ...spell, of: caster.uuid, subtitle, tone: "rune", veiled };
}
