import { defineAction } from "../../../../engine/action.ts";
import { figure } from "../../../../engine/figures.ts";
import { is } from "../../../../engine/kind.ts";
import { ref } from "../../../../engine/shape.ts";
import { clearStatus, defineStatus, hasStatus, mark } from "../../../../engine/statuses.ts";
import { defineInitiative } from "../../../../engine/turns.ts";
import { say, series } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { score } from "../core/abilities.ts";
import { DEEDS } from "../core/deeds.ts";
import { BEING, MORTAL, type Being } from "../kinds/beings.ts";

const ON_SPIRIT_INITIATIVE = defineStatus({
  id: "spiritInitiative",
  img: "systems/spirit-and-rune/icons/spirit/psychic-waves.svg",
});

export function usesSpiritInitiative(world: World, being: Being): boolean {
  return !is(MORTAL, being) || hasStatus(world, being, ON_SPIRIT_INITIATIVE);
}

export function initiativeOf(world: World, being: Being, spirit: boolean): string {
  const base = score(world, being, spirit ? "pow" : "dex");
  return `1d10 + ${Math.max(0, base + figure(world, being, spirit ? "system.bonus.spiritInitiative" : "system.bonus.initiative"))}`;
}

export const movOf = (world: World, being: Being): number => Math.max(0, figure(world, being, "system.mov"));

const initiative = defineInitiative({
  sort: BEING,
  follows: true,
  formula: (world, being) => initiativeOf(world, being, usesSpiritInitiative(world, being)),
  note: (world, being) =>
    series([say("turns.mov", { mov: movOf(world, being) }), usesSpiritInitiative(world, being) && say("turns.byPow")]),
});

export const switchInitiative = defineAction({
  id: "glorantha.switchInitiative",
  input: { actor: ref() },
  run(play, input) {
    const mortal = play.need(MORTAL, input.actor);
    const name = play.name(mortal);
    play.begin({ of: mortal.uuid, title: say("turns.initiative"), subtitle: name, img: ON_SPIRIT_INITIATIVE.img });
    const on = !hasStatus(play, mortal, ON_SPIRIT_INITIATIVE);
    if (on) mark(play, mortal, ON_SPIRIT_INITIATIVE, true);
    else clearStatus(play, mortal, ON_SPIRIT_INITIATIVE);
    play.line({ text: say(on ? "turns.nowByPow" : "turns.nowByDex", { name }) });
  },
});

/** A spell, by identifier, and the one that may follow it within the same action. */
const FOLLOWS_FREELY: Record<string, string | undefined> = { "summon-spirit": "command-spirit" };

const oneActionATurn = DEEDS.define({
  run(play, { actor, kind, spell = "" }) {
    const turn = play.source.turnOf(actor.uuid);
    if (!turn || kind === "ritual" || !is(BEING, actor)) return;
    const round = `${turn.combat}:${turn.round}`;
    const last = actor.system.lastDeed;
    if (last.round === round && FOLLOWS_FREELY[last.spell] !== spell)
      play.line({
        text: say("turns.secondAction", { name: play.name(actor) }),
        detail: say("turns.oneAction"),
        audience: [actor.uuid],
      });
    const from = play.changes.length;
    play.set(actor, "system.lastDeed", { round, spell });
    // A mere reminder must not make one action's undo wait for the next one's.
    for (const change of play.changes.slice(from)) change.upkeep = true;
  },
});

export const TURN_ORDER = [ON_SPIRIT_INITIATIVE, initiative, switchInitiative, oneActionATurn];
