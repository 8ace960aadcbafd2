import { order } from "../../../engine/action.ts";
import { defineSections, entry } from "../../../engine/sheet.ts";
import { say, series } from "../../../engine/words.ts";
import { MORTAL } from "../rules/kinds/beings.ts";
import { removeScar } from "../rules/rune/scars.ts";

export const SCAR_SECTION = defineSections({
  sort: MORTAL,
  tab: "combat",
  place: 35,
  build(_, mortal) {
    const rows = Object.entries(mortal.system.scars).map(([scar, { location }]) => ({
      name: series([say("scars.name"), location !== "none" && say(`choices.location.${location}`)]),
      entry: entry(mortal, `system.scars.${scar}.note`, say("scars.note")),
      buttons: [{ label: say("scars.remove"), order: order(removeScar, { actor: mortal.uuid, scar }), for: "" }],
    }));
    return [rows.length > 0 && { title: say("scars.title"), tone: "harm", rows }];
  },
});
