import { defineSections, entry } from "../../../engine/sheet.ts";
import { say } from "../../../engine/words.ts";
import { injuriesOf, injuryName } from "../rules/core/health.ts";
import { MORTAL } from "../rules/kinds/beings.ts";
import { OBJECT } from "../rules/kinds/objects.ts";
import { SKILL_SECTIONS } from "./skills.ts";

export const BODY_SECTIONS = [
  SKILL_SECTIONS,
  defineSections({
    sort: MORTAL,
    tab: "combat",
    place: 30,
    build: (world, mortal) => [
      {
        title: say("sheet.injuries"),
        tone: "harm",
        rows: injuriesOf(world, mortal).map((injury) => ({ name: injuryName(injury) })),
        empty: say("sheet.unhurt"),
      },
    ],
  }),
  defineSections({
    sort: MORTAL,
    tab: "gear",
    place: 10,
    build: (world, mortal) => [
      {
        title: say("tabs.gear"),
        rows: world.within(OBJECT, mortal).map((thing) => ({
          uuid: thing.uuid,
          img: thing.img,
          name: thing.name,
          entry: entry(thing, "system.carried", say("fields.carried")),
        })),
        empty: say("sheet.dropGear"),
      },
    ],
  }),
];
