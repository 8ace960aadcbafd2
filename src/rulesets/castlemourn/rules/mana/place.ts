import { defineAction } from "../../../../engine/action.ts";
import { optionsOf, select, several, stepper } from "../../../../engine/form.ts";
import { valueAt } from "../../../../engine/paths.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { defineSetting } from "../../../../engine/settings.ts";
import { choice, fill, group, int, list, maybe, type Value, type Values } from "../../../../engine/shape.ts";
import { idOf } from "../../../../engine/uuid.ts";
import { say, series, signed, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { ABILITY_SET, abilityName, TALENTS } from "../kinds/abilities.ts";

const KINDS_OF_PLACE = ["city", "town", "scrub", "wild", "lowMagic", "highMagic", "deadZone"] as const;

const AMBIENT_DICE = { city: 1, town: 2, scrub: 3, wild: 4, lowMagic: 5, highMagic: 6, deadZone: 0 };

const MOST = 30;
const FLAG = "flags.spirit-and-rune.castlemournPlace";
export const PLACE_IMG = "systems/spirit-and-rune/icons/spirit/compass.svg";

const KIND = choice("castlemourn.place", KINDS_OF_PLACE, "town");
const ADJUST = int(0, -MOST, MOST);
const FAVOURED = list(choice(ABILITY_SET, TALENTS), TALENTS.length);
const PLACE = group({ kind: KIND, adjust: ADJUST, favoured: FAVOURED, extra: int(1, 1, MOST) });

export type Place = Value<typeof PLACE>;

/** Where there is no scene, or the scene has not been given a place. */
export const USUAL_PLACE = defineSetting({ id: "castlemournPlace", shape: KIND });

export function placeOf(world: World): Place {
  const scene = world.get(world.source.stage?.scene ?? "");
  return fill(PLACE, valueAt(scene, FLAG) ?? { kind: world.setting(USUAL_PLACE) });
}

/** One scene can stand for several places in turn. */
export const placeKey = (world: World): string =>
  `${idOf(world.source.stage?.scene ?? "anywhere")}-${placeOf(world).kind}`;

export const ambientDice = ({ kind, adjust }: Place): number => AMBIENT_DICE[kind] + adjust;

export const d6 = (dice: number): Words => series([dice, "d6"], "");

/** "Wild land or graveyard · 4d6 · Flame +2d6". */
export function describePlace(place: Place): Words {
  const favours = place.favoured.map((talent) => series([abilityName(talent), `${signed(place.extra)}d6`], " "));
  return series([say(`choices.castlemourn.place.${place.kind}`), d6(ambientDice(place)), ...favours]);
}

/** Whatever is left out stays as it is. */
const INPUT = { kind: maybe(KIND), adjust: maybe(ADJUST), favoured: maybe(FAVOURED), extra: maybe(int(1, 1, MOST)) };

function amended(world: World, input: Values<typeof INPUT>): Place {
  if (!world.source.stage) refuse("castlemourn.place.noScene");
  const { kind, adjust, favoured, extra } = placeOf(world);
  return {
    kind: input.kind ?? kind,
    adjust: input.adjust ?? adjust,
    favoured: [...new Set(input.favoured ?? favoured)],
    extra: input.extra ?? extra,
  };
}

export const setPlace = defineAction({
  id: "castlemourn.setPlace",
  input: INPUT,
  by: "gm",
  form(world, input) {
    const place = amended(world, input);
    return {
      title: say("castlemourn.place.title"),
      subtitle: world.get(world.source.stage?.scene ?? "")?.name,
      img: PLACE_IMG,
      tone: "spirit",
      fields: [
        select("kind", say("castlemourn.place.kind"), place.kind, optionsOf("castlemourn.place", KINDS_OF_PLACE)),
        stepper(
          "adjust",
          say("castlemourn.place.adjust"),
          place.adjust,
          -MOST,
          MOST,
          say("castlemourn.place.adjustHint"),
        ),
        several("favoured", say("castlemourn.place.favoured"), place.favoured, optionsOf(ABILITY_SET, TALENTS)),
        place.favoured.length > 0 && stepper("extra", say("castlemourn.place.extra"), place.extra, 1, MOST),
      ],
      figures: [{ value: d6(ambientDice(place)), label: say("castlemourn.place.ambient"), strong: true }],
      choices: [{ label: say("castlemourn.place.set") }],
    };
  },
  run(play, input) {
    const place = amended(play, input);
    const scene = play.get(play.source.stage?.scene ?? "") ?? refuse("castlemourn.place.noScene");
    play.begin({ of: "", title: say("castlemourn.place.title"), subtitle: scene.name, img: PLACE_IMG, tone: "spirit" });
    play.set(scene, FLAG, place);
    play.line({ text: describePlace(place) });
  },
});
