import type { Aimed } from "../../../engine/action.ts";
import type { Head, Title } from "../../../engine/card.ts";
import { route, targetsOf } from "../../../engine/form.ts";
import { is, type Doc } from "../../../engine/kind.ts";
import type { Play } from "../../../engine/play.ts";
import { refuse } from "../../../engine/refusal.ts";
import { say } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { isHostile } from "./effects.ts";
import { PERSON, type Caster, type Inscription } from "./kinds.ts";

/** The heading of a cast's dialog and card. Its targets are not told what is cast. */
export function castHead(world: World, caster: Doc, spell: Pick<Title, "title" | "img">, aimed: Aimed): Head {
  const subtitle = route(world, caster, targetsOf(aimed));
  const veiled = {
    title: say("guildsmen.aim.veiled"),
    subtitle,
    img: "systems/spirit-and-rune/icons/spirit/magic-swirl.svg",
  };
  return { ...spell, of: caster.uuid, subtitle, tone: "rune", veiled };
}

/** Whom the runes are aimed at. With nobody targeted, a person's harmless runes fall on themselves. */
export function aim(play: Play, caster: Caster, runes: Inscription[], input: Aimed): Doc[] {
  const most = Math.max(...runes.map(({ mostCreatures }) => mostCreatures));
  if (!most) return [];
  const uuids = targetsOf(input);
  if (!uuids.length) return runes.some(isHostile) || !is(PERSON, caster) ? refuse("guildsmen.aim.nobody") : [caster];
  if (uuids.length > most) refuse("guildsmen.aim.tooMany", { count: most });
  return uuids.map((uuid) => play.actor(uuid) ?? refuse("guildsmen.aim.gone"));
}
