import { defineAction, order } from "../../../../engine/action.ts";
import type { Button } from "../../../../engine/card.ts";
import type { Doc } from "../../../../engine/kind.ts";
import { definePlacing } from "../../../../engine/moves.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { end } from "../../../../engine/running.ts";
import { ref } from "../../../../engine/shape.ts";
import { defineEffectNote } from "../../../../engine/sheet.ts";
import { defineTick } from "../../../../engine/turns.ts";
import { defineUpkeep } from "../../../../engine/upkeep.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { RUNNING_SPELL, type RunningSpell } from "../casting/running-spell.ts";
import { score } from "../core/abilities.ts";
import { doDeed, requireConscious } from "../core/deeds.ts";
import { isConscious } from "../core/health.ts";
import { BEING } from "../kinds/beings.ts";
import { partNamed } from "../parts/behaviour.ts";
import { driftOf, moveDarkness } from "./darkness.ts";
import { PLACED, shiftFields } from "./place.ts";

const IMG = "systems/spirit-and-rune/icons/spirit/concentration-orb.svg";

/** An active spell notes the round in which its caster last attended to it. Outside combat that is round 0. */
const HEEDED = "system.state.heeded";
const UNHEEDED = -1;

const isActive = ({ system }: RunningSpell): boolean => system.cast.spell.active;

export const isMovable = ({ system }: RunningSpell): boolean => !!partNamed(system.cast.spell, "darkness");

export function activeSpellsOf(world: World, caster: Doc): RunningSpell[] {
  return world.every(RUNNING_SPELL, caster.uuid).filter(isActive);
}

function heed(play: Play, effect: RunningSpell): void {
  play.set(effect, HEEDED, play.source.turnOf(effect.system.caster)?.round ?? 0);
}

function movable(world: World, caster: Doc, uuid: string): RunningSpell {
  const effect = world.within(RUNNING_SPELL, caster).find((each) => each.uuid === uuid && isMovable(each));
  return effect ?? refuse("refusal.alreadyEnded");
}

const concentrate = defineAction({
  id: "glorantha.concentrate",
  input: { actor: ref(), move: ref(), ...PLACED },
  form(world, input) {
    if (!input.move) return undefined;
    const caster = world.need(BEING, input.actor);
    const effect = movable(world, caster, input.move);
    const { metres } = driftOf(world, effect, input);
    return {
      title: say("concentrate.title"),
      subtitle: effect.name,
      img: effect.img,
      fields: shiftFields(input),
      figures: [
        {
          value: say("cast.metres", { metres }),
          label: say("concentrate.atMost", { most: score(world, caster, "pow") }),
        },
      ],
      choices: [{ label: say("concentrate.move") }],
    };
  },
  async run(play, input) {
    const caster = play.need(BEING, input.actor);
    const name = play.name(caster);
    const active = activeSpellsOf(play, caster);
    play.begin({ of: caster.uuid, title: say("concentrate.title"), subtitle: name, img: IMG });
    requireConscious(play, caster);
    if (input.move) moveDarkness(play, caster, movable(play, caster, input.move), input);
    else if (!active.length) refuse("concentrate.nothing", { name });
    for (const effect of active) {
      heed(play, effect);
      play.line({ text: say("concentrate.keeps", { spell: effect.name }), tone: effect.system.cast.school });
    }
    await doDeed(play, { actor: caster, kind: "concentrate" });
  },
});

export function concentrateButton(effect: RunningSpell): Button | undefined {
  const actor = effect.system.caster;
  if (isMovable(effect)) {
    return { label: say("concentrate.move"), order: order(concentrate, { actor, move: effect.uuid }, {}), for: actor };
  }
  return isActive(effect)
    ? { label: say("concentrate.title"), order: order(concentrate, { actor }, {}), for: actor }
    : undefined;
}

const onCastersTurn = { sort: RUNNING_SPELL, tag: "active", byCaster: true };

export const CONCENTRATION = [
  concentrate,
  definePlacing({ action: concentrate.id, takesPlace: (_, { move }) => !!move }),
  defineEffectNote({ sort: RUNNING_SPELL, buttons: (_, effect) => [concentrateButton(effect) ?? []].flat() }),
  // Casting it counts for the turn that it is cast in.
  defineUpkeep({
    sort: RUNNING_SPELL,
    run(play, effect) {
      if (isActive(effect) && effect.system.state.heeded === undefined) heed(play, effect);
    },
  }),
  defineUpkeep({
    sort: BEING,
    async run(play, being) {
      if (!isConscious(play, being))
        for (const effect of activeSpellsOf(play, being)) await end(play, effect, "lapsed");
    },
  }),
  defineTick({
    ...onCastersTurn,
    at: "end",
    async run(play, effect, round) {
      if (!isActive(effect)) return;
      const { caster, state } = effect.system;
      // A fight has its own turns, whatever the GM does with the clock.
      if (round === null && play.source.turnOf(caster)) return;
      if (state.heeded === (round ?? 0)) play.set(effect, HEEDED, UNHEEDED);
      else await end(play, effect, "lapsed");
    },
  }),
  defineTick({
    ...onCastersTurn,
    at: "start",
    run(play, effect, round) {
      const { caster: actor, state } = effect.system;
      if (!isActive(effect) || state.heeded === round) return;
      const button = { label: say("concentrate.title"), order: order(concentrate, { actor }), for: actor };
      play.line({ text: say("concentrate.needed", { spell: effect.name }), audience: [actor], buttons: [button] });
    },
  }),
];
