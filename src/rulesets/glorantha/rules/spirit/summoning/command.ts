import { select, textBox, type Field } from "../../../../../engine/form.ts";
import { is, type Doc } from "../../../../../engine/kind.ts";
import { defineEffectNote } from "../../../../../engine/sheet.ts";
import { say, type Words } from "../../../../../engine/words.ts";
import type { World } from "../../../../../engine/world.ts";
import { RUNNING_SPELL } from "../../casting/running-spell.ts";
import type { Spellcast } from "../../casting/spellcast.ts";
import { BEING, SPIRIT } from "../../kinds/beings.ts";
import { definePart, partNamed } from "../../parts/behaviour.ts";
import { sayBound } from "../binding/bind.ts";
import { bindingFor, bindingOptions, enter } from "../binding/contents.ts";
import { RELEASE } from "../ties.ts";
import { sameSpecies, speciesOf, speciesWords } from "./species.ts";

export const commandField = (name: string, value = ""): Field => textBox(name, say("summon.command"), value);

export const quoted = (command = ""): Words => command && say("summon.quoted", { command });

/** The binding that the spirit is ordered into. Unless told otherwise, a released spirit is ordered back. */
function bindingNamed(world: World, cast: Spellcast, spirit: Doc | undefined): string {
  const caster = world.get(cast.caster);
  const home = spirit && world.within(RELEASE, spirit)[0]?.system.binding;
  const open = caster && bindingOptions(world, caster).some(({ value }) => value === home);
  return cast.choices.binding ?? (home && open && !cast.choices.command ? home : "");
}

const commanding = definePart("commandSpirit", {
  describe: (part, { spell }) => say("summon.describeCommand", { species: speciesWords(part, spell) }),
  fields(world, { caster, cast, targets }) {
    const options = bindingOptions(world, caster);
    const binding = bindingNamed(world, cast, targets[0]);
    const other = { value: "", label: say("summon.otherCommand") };
    return [
      options.length > 0 && select("choices.binding", say("summon.orderInto"), binding, [other, ...options]),
      !binding && commandField("choices.command", cast.choices.command),
    ];
  },
  check(play, { caster, cast, targets }, part) {
    const species = speciesOf(part, cast.spell);
    for (const spirit of targets.filter((target) => is(SPIRIT, target))) {
      const own = spirit.system.species;
      play.require(!species || !own || sameSpecies(own, species), "summon.wrongSpecies", {
        name: play.name(spirit),
        species,
      });
      const binding = bindingNamed(play, cast, spirit);
      if (binding) bindingFor(play, caster, binding, spirit);
    }
  },
  async apply(play, { cast, target, effect, audience }) {
    const binding = bindingNamed(play, cast, target);
    if (!binding || !is(SPIRIT, target)) {
      if (cast.choices.command) play.line({ text: quoted(cast.choices.command), audience });
      // A released spirit that is commanded again stays to see it through.
      for (const release of play.within(RELEASE, target))
        play.set(release, "system.endsAt", Math.max(release.system.endsAt ?? 0, effect?.system.endsAt ?? 0));
      return;
    }
    const home = bindingFor(play, play.need(BEING, cast.caster), binding, target);
    sayBound(play, target, await enter(play, target, home));
  },
});

const note = defineEffectNote({
  sort: RUNNING_SPELL,
  detail: (_, { system: { cast } }) =>
    partNamed(cast.spell, "commandSpirit") || partNamed(cast.spell, "summonSpirit") ? quoted(cast.choices.command) : "",
});

export const COMMANDING = [commanding, note];
