import { order } from "../../../engine/action.ts";
import { defineSections } from "../../../engine/sheet.ts";
import { defineTool } from "../../../engine/tools.ts";
import { say } from "../../../engine/words.ts";
import { gainTyped } from "../rules/import/spell-line.ts";
import { BEING } from "../rules/kinds/beings.ts";

/** Spells from text: a line typed on a sheet, or write-ups pasted into a window. */

const typedSpells = defineSections({
  sort: BEING,
  tab: "magic",
  place: 90,
  build: (world, being) => [
    world.viewer.owns(being.uuid) && {
      title: say("import.addByName"),
      prompt: { hint: say("import.lineHint"), name: "line", order: order(gainTyped, { actor: being.uuid }) },
    },
  ],
});

const pastedSpells = defineTool({
  game: "glorantha",
  label: say("import.title"),
  async open() {
    const { ImportWindow } = await import("./import-window.ts");
    await new ImportWindow().render({ force: true });
  },
  api: { importSpells: async (text: unknown) => (await import("./import-spells.ts")).importSpells(text) },
});

export const IMPORTING = [typedSpells, pastedSpells];
