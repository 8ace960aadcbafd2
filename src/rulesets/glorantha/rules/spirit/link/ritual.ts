import { sortBy, uniq } from "es-toolkit";
import { select } from "../../../../../engine/form.ts";
import { is, type Doc } from "../../../../../engine/kind.ts";
import { refuse } from "../../../../../engine/refusal.ts";
import { end } from "../../../../../engine/running.ts";
import { say, secret } from "../../../../../engine/words.ts";
import type { World } from "../../../../../engine/world.ts";
import type { Spellcast } from "../../casting/spellcast.ts";
import { MORTAL, SPIRIT } from "../../kinds/beings.ts";
import { BINDABLE } from "../../kinds/binding.ts";
import { definePart } from "../../parts/behaviour.ts";
import { companionsOf, isPossessed } from "../ties.ts";
import { endTowards, link, linkedTo, partyName } from "./links.ts";

const isSpirit = (world: World, doc: Doc): boolean => is(SPIRIT, doc) || isPossessed(world, doc);

/** The spirits that a mortal could be linked to or parted from, the likeliest first. */
function spiritsOf(world: World, mortal: Doc): Doc[] {
  const bound = world.within(BINDABLE, mortal).filter(({ system }) => system.spirit);
  const wisest = sortBy(bound, [({ system }) => -(system.spirit?.characteristics.int ?? 0)]);
  return uniq([...companionsOf(world, mortal), ...wisest, ...linkedTo(world, mortal)]);
}

/** Cast on a spirit, it joins that spirit and the caster. Cast on a mortal, it joins them and a spirit of theirs. */
function partiesOf(world: World, cast: Spellcast, target: Doc): { mortal: Doc; spirit: Doc } | undefined {
  const caster = world.get(cast.caster);
  if (isSpirit(world, target))
    return is(MORTAL, caster) && caster !== target ? { mortal: caster, spirit: target } : undefined;
  if (is(SPIRIT, caster)) return { mortal: target, spirit: caster };
  const chosen = cast.choices.spirit;
  const spirit = spiritsOf(world, target).find(({ uuid }) => !chosen || uuid === chosen);
  return spirit && { mortal: target, spirit };
}

export const LINKING = definePart("spiritLink", {
  describe: () => say("link.describe"),
  keepsItself: true,
  fields(world, { cast, caster, targets: [target] }) {
    if (!target || isSpirit(world, target) || is(SPIRIT, caster) || !world.viewer.observes(target.uuid)) return [];
    const options = spiritsOf(world, target).map((spirit) => ({
      value: spirit.uuid,
      label: say(endTowards(world, target, spirit.uuid) ? "link.break" : "link.make", { name: partyName(spirit) }),
    }));
    const [first] = options;
    return [first && select("choices.spirit", say("fields.spirit"), cast.choices.spirit ?? first.value, options)];
  },
  check(play, { cast, targets }) {
    // Whether a stranger has a spirit is not for a refusal to tell.
    const known = targets.filter((target) => play.viewer.observes(target.uuid));
    if (known.some((target) => !partiesOf(play, cast, target))) refuse("link.needsSpirit");
  },
  async apply(play, { cast, target, audience }) {
    const parties = partiesOf(play, cast, target);
    if (!parties) {
      play.line({ text: say("cast.noHold", { name: play.name(target) }), audience });
      return;
    }
    const { mortal, spirit } = parties;
    const standing = endTowards(play, mortal, spirit.uuid);
    if (standing) await end(play, standing, "ended", { quiet: true });
    else link(play, mortal, spirit, cast.img);
    const data = { name: play.name(mortal), spirit: secret([mortal.uuid], partyName(spirit), play.name(spirit)) };
    play.line({ text: say(standing ? "link.broken" : "link.made", data), tone: cast.school, audience });
  },
});
