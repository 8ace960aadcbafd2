import { effectRow } from "../../../engine/effect-rows.ts";
import { defineSections } from "../../../engine/sheet.ts";
import { say } from "../../../engine/words.ts";
import { RUNNING_SPELL } from "../rules/casting/running-spell.ts";
import { BEING } from "../rules/kinds/beings.ts";
import { activeSpellsOf, concentrateButton, isMovable } from "../rules/map/concentrate.ts";

/** What a Concentrate action would keep up or move. These rows can be dragged, which an effect's chip cannot. */
export const CONCENTRATION_SECTION = defineSections({
  sort: BEING,
  tab: "magic",
  place: 5,
  build(world, being) {
    const spells = new Set([...activeSpellsOf(world, being), ...world.within(RUNNING_SPELL, being).filter(isMovable)]);
    const rows = [...spells].map((effect) => ({
      ...effectRow(world, effect),
      detail: say(isMovable(effect) ? "concentrate.toMove" : "concentrate.eachRound"),
      order: concentrateButton(effect)?.order,
      buttons: [],
    }));
    return [rows.length > 0 && { title: say("concentrate.title"), tone: "spirit", rows }];
  },
});
