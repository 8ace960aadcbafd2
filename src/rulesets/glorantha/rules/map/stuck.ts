import { defineAction, order } from "../../../../engine/action.ts";
import type { Button } from "../../../../engine/card.ts";
import { borneBy, defineRunning, end } from "../../../../engine/running.ts";
import { int, ref } from "../../../../engine/shape.ts";
import { defineEffectNote } from "../../../../engine/sheet.ts";
import { parentOf } from "../../../../engine/uuid.ts";
import { percent, say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { characteristicRoll, scoreRoll } from "../core/abilities.ts";
import { beats } from "../core/d100.ts";
import { doDeed, requireConscious } from "../core/deeds.ts";
import { oddsAgainst } from "../core/odds.ts";
import { checkRollChoices, ROLL_CHOICES, rollFields, rollTest, shown, type RollChoices } from "../core/rolls.ts";
import { BEING } from "../kinds/beings.ts";

export const STUCK = defineRunning("gloranthaStuck", { str: int(10) });

function tugOf(world: World, input: RollChoices & { actor: string; stuck: string }) {
  const actor = world.need(BEING, input.actor);
  const stuck = borneBy(world, STUCK, actor, input.stuck);
  const pull = { actor, ability: characteristicRoll(world, actor, "str"), choices: input };
  return { actor, stuck, pull, hold: { actor, ability: scoreRoll("str", stuck.system.str), borrowed: true } };
}

const pullFree = defineAction({
  id: "glorantha.pullFree",
  input: { actor: ref(), stuck: ref(), ...ROLL_CHOICES },
  form(world, input) {
    const { actor, stuck, pull, hold } = tugOf(world, input);
    const fields = rollFields(world, pull);
    if (!fields.length) return undefined;
    const title = say("glue.pull");
    const figures = [{ value: percent(oddsAgainst(world, pull, hold)), label: say("glue.toPull"), strong: true }];
    return { title, subtitle: world.name(actor), img: stuck.img, fields, figures, choices: [{ label: title }] };
  },
  async run(play, input) {
    const { actor, stuck, pull, hold } = tugOf(play, input);
    const name = play.name(actor);
    checkRollChoices(play, input);
    play.begin({ of: actor.uuid, title: say("glue.pull"), subtitle: name, img: stuck.img });
    requireConscious(play, actor);
    await doDeed(play, { actor, kind: "other" });
    const [own, glue] = [await rollTest(play, "pull", pull), await rollTest(play, "glue", hold)];
    play.line({ ...shown(glue), text: say("glue.holds", { outcome: say(`outcome.${glue.outcome}`) }) });
    play.line({ ...shown(own), text: say(beats(own, glue) ? "glue.free" : "glue.stillStuck", { name }) });
    if (beats(own, glue)) await end(play, stuck, "ended", { quiet: true });
  },
});

export function pullButton(stuck: string): Button {
  const actor = parentOf(stuck);
  return { label: say("glue.pull"), order: order(pullFree, { actor, stuck }), for: actor };
}

export const STICKING = [
  STUCK,
  pullFree,
  defineEffectNote({ sort: STUCK, buttons: (_, { uuid }) => [pullButton(uuid)] }),
];
