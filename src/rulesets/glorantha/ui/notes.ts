import { anyOf, is } from "../../../engine/kind.ts";
import { defineSections, entry, NOTES_SECTION } from "../../../engine/sheet.ts";
import { say } from "../../../engine/words.ts";
import { BEING, GOAL, SPIRIT } from "../rules/kinds/beings.ts";

export const NOTES = defineSections({
  sort: anyOf(BEING, GOAL),
  tab: "notes",
  place: 10,
  build: (_, actor) => [
    is(BEING, actor) && {
      title: say("sheet.stances"),
      entries: [
        entry(actor, "system.stances.allies", say("sheet.fromAllies")),
        entry(actor, "system.stances.others", say("sheet.fromOthers")),
      ],
    },
    {
      title: say("sheet.particulars"),
      entries: [
        ...(is(BEING, actor)
          ? [entry(actor, "system.species", say("fields.species")), entry(actor, "system.mov", say("fields.mov"))]
          : []),
        is(SPIRIT, actor)
          ? entry(actor, "system.nature", say("fields.nature"))
          : entry(actor, "system.dp.max", say("sheet.mostDp")),
      ],
    },
    NOTES_SECTION,
  ],
});
