import { defineKeeping, lastPlace } from "../../../../engine/drops.ts";
import { anyOf, is } from "../../../../engine/kind.ts";
import { MORTAL } from "../kinds/beings.ts";
import { SKILL } from "../kinds/skills.ts";
import { ARMOUR, GEAR, WEAPON } from "../kinds/things.ts";
import { pay } from "./coins.ts";
import { OBJECT_SPELLS } from "./spells.ts";
import { WEAR } from "./wear.ts";

const giving = defineKeeping({
  id: "glorantha.giveThing",
  item: anyOf(GEAR, WEAPON, ARMOUR),
  actor: MORTAL,
  thing: true,
  /** A weapon puts its skill on the sheet, so that there is somewhere to type the training. */
  arrived(play, thing, mortal) {
    if (!is(WEAPON, thing)) return;
    const wields = ({ system }: { system: { identifier: string } }): boolean =>
      system.identifier === thing.system.skill;
    const skill = play.catalogue(SKILL).find(wields);
    if (skill && !play.within(SKILL, mortal).some(wields)) play.copy(skill, mortal, { sort: lastPlace(play, mortal) });
  },
});

export const OBJECTS = [...giving, ...WEAR, ...OBJECT_SPELLS, pay];
