import { defineAction } from "../../../../engine/action.ts";
import { modifiersOf } from "../../../../engine/figures.ts";
import { stepper } from "../../../../engine/form.ts";
import { diceOf, MOST_DICE } from "../../../../engine/formula.ts";
import { bonus } from "../../../../engine/running.ts";
import { int, ref } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { locate } from "../core/locations.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";
import { definePart } from "../parts/behaviour.ts";
import { suffer } from "./armour.ts";

const METRES_PER_DIE = 3;
const HIGHEST = METRES_PER_DIE * MOST_DICE;
const ICON = "systems/spirit-and-rune/icons/harm/falling.svg";

const slowFall = definePart("slowFall", {
  describe: () => say("part.slowFall"),
  changes: () => [bonus("system.bonus.slowFall", 1)],
});

function landing(world: World, mortal: Mortal, metres: number) {
  const [cushion] = modifiersOf(world, mortal, "system.bonus.slowFall");
  return { cushion, dice: cushion ? "0" : diceOf(`${Math.floor(metres / METRES_PER_DIE)}d6`) };
}

export const fall = defineAction({
  id: "glorantha.fall",
  input: { actor: ref(), metres: int(METRES_PER_DIE, 1, HIGHEST) },
  form(world, { actor, metres }) {
    const mortal = world.need(MORTAL, actor);
    return {
      title: say("fall.title"),
      subtitle: world.name(mortal),
      img: ICON,
      tone: "harm",
      fields: [stepper("metres", say("fall.metres"), metres, 1, HIGHEST)],
      figures: [{ value: landing(world, mortal, metres).dice, label: say("attack.damage") }],
      choices: [{ label: say("fall.fall") }],
    };
  },
  async run(play, { actor, metres }) {
    const mortal = play.need(MORTAL, actor);
    const data = { name: play.name(mortal), metres };
    play.begin({ of: actor, title: say("fall.title"), subtitle: data.name, img: ICON, tone: "harm" });
    const { cushion, dice } = landing(play, mortal, metres);
    if (dice === "0") {
      play.line({ text: say("fall.lands", data), detail: cushion?.label });
      return;
    }
    const { total, formula } = await play.roll("damage", dice, mortal);
    play.line({ die: total, text: say("fall.falls", data), detail: formula });
    suffer(play, mortal, { points: total, location: await locate(play, "") });
  },
});

export const FALLING = [fall, slowFall];
