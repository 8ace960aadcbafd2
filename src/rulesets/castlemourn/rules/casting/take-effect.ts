import { is } from "../../../../engine/kind.ts";
import { leaveToGM } from "../../../../engine/other-games.ts";
import type { Play } from "../../../../engine/play.ts";
import { end, start, type EffectChange } from "../../../../engine/running.ts";
import { DEAD, hasStatus } from "../../../../engine/statuses.ts";
import { defineUpkeep } from "../../../../engine/upkeep.ts";
import { bearerOf } from "../../../../engine/uuid.ts";
import { say, series, signed, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { abilityName, isOneOf, SKILLS } from "../kinds/abilities.ts";
import { CHARACTER, type Character } from "../kinds/character.ts";
import { MAGIC, type Magic } from "../kinds/effects.ts";
import { partOf } from "../kinds/spell.ts";
import { blaze } from "../spells/burning-hands.ts";
import { bothSides, failsToHold, partsOf, type Landed } from "./spellcast.ts";
import type { Spent } from "./spending.ts";
import { DURATIONS } from "./tables.ts";

function describeChange({ key, value }: EffectChange): Words {
  const affected = key.slice(key.lastIndexOf(".") + 1);
  const known = isOneOf([...SKILLS, "incantation"], affected);
  return known ? series([say(`choices.castlemourn.ability.${affected}`), signed(Number(value))], " ") : "";
}

/** What a running spell does, in a few words. */
export function describeMagic(world: World, { system }: Magic): Words {
  const { fear, shield, control, directed, changes, marker } = system;
  return series([
    marker && say("castlemourn.sheet.gmsEffect"),
    fear && say("castlemourn.fear.summary", { penalty: signed(-fear.penalty) }),
    shield && say("castlemourn.shield.summary", { skill: shield.skill, damage: shield.damage }),
    control && say("castlemourn.control.summary", { least: control.least, most: control.most }),
    ...directed.map(({ trait, points, towards }) =>
      say("castlemourn.charm.summary", { trait: abilityName(trait), points, name: world.name(towards) }),
    ),
    series(changes.map(describeChange), ", "),
    fear?.nerve === "fled" && say("castlemourn.fear.fled"),
    system.untilApology && say("castlemourn.curse.untilApology"),
  ]);
}

async function land(play: Play, { cast, duration, mana }: Spent, target: Character): Promise<void> {
  const { spell, name, img, caster } = cast;
  let state: Landed = !spell.menOnly || target.system.sex === "man" ? {} : false;
  for (const { behaviour, part } of partsOf(play, spell)) {
    const added: Landed = state && ((await behaviour.land?.(play, cast, target, part)) ?? {});
    state = state && added && { ...state, ...added, changes: [...(state.changes ?? []), ...(added.changes ?? [])] };
  }
  if (!state) {
    failsToHold(play, cast, target.uuid);
    return;
  }
  play.note("apply", { caster, target: target.uuid, spell: spell.identifier, mana });
  if (spell.lasting === "instant") return;
  const timed = spell.lasting === "timed";
  // The same penalties twice do not add up.
  const identifier = state.changes?.length ? spell.identifier : "";
  const magic = start(play, MAGIC, target, {
    name,
    img,
    seconds: timed ? DURATIONS[duration].seconds(play) : null,
    system: {
      ...state,
      identifier,
      caster,
      power: mana,
      marker: !spell.parts.length,
      lifelong: duration === "lifetime",
    },
  });
  const time = say(timed ? `choices.castlemourn.duration.${duration}` : "choices.castlemourn.lasting.indefinite");
  play.line({
    text: say("castlemourn.cast.holds", { spell: name, name: play.name(target) }),
    detail: series([time, describeMagic(play, magic)]),
    tone: "spirit",
    audience: bothSides(cast, target),
  });
}

export async function takeEffect(play: Play, spent: Spent): Promise<void> {
  const { cast, mana, others } = spent;
  if (mana > cast.cost) {
    const bought = cast.spell.extras.map(
      ({ label }, index) => !!cast.steps[index] && `${label} × ${cast.steps[index]}`,
    );
    const crowd = others > 0 && say("castlemourn.surplus.crowd", { count: others });
    play.line({
      text: say("castlemourn.surplus.total", { mana, left: cast.rolled - mana }),
      detail: series([...bought, crowd]),
    });
  }
  const gout = partOf(cast.spell, "gout");
  if (gout) await blaze(play, cast, gout);
  for (const target of cast.targets.flatMap((uuid) => play.get(uuid) ?? [])) {
    if (is(CHARACTER, target)) await land(play, spent, target);
    else leaveToGM(play, target);
  }
  if (cast.spell.leftToTable) play.line({ text: say("castlemourn.cast.leftToTable"), detail: cast.spell.leftToTable });
}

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
