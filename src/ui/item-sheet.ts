import { effectRow, knownEffects } from "../engine/effect-rows.ts";
import { sectionsOf } from "../engine/sheet.ts";
import { say, typeName } from "../engine/words.ts";
import { snapshot } from "../foundry/source.ts";
import { ItemSheet } from "./applications.ts";
import { controlsOf } from "./editor.ts";
import { sectionContext } from "./sections.ts";
import { sheetOf } from "./sheet.ts";

/** The sheet of every game's items: the game's sections, then an editor made from the item's shape. */
export class SpiritAndRuneItemSheet extends sheetOf(ItemSheet) {
  static override DEFAULT_OPTIONS = { classes: ["sr-item"], position: { width: 520, height: 640 } };

  override readonly template = "item";

  override async context(): Promise<object> {
    const world = snapshot();
    const item = world.get(this.document.uuid);
    const kind = item && world.kindOf(item);
    const layout = kind?.shape.layout;
    if (!item || !kind || layout?.form !== "group" || !world.viewer.observes(item.uuid))
      return { doc: item, limited: true };
    const prose = Object.entries(layout.fields)
      .filter(([, field]) => field.layout.form === "html")
      .map(([key]) => ({ title: say(`fields.${key}`), prose: `system.${key}` }));
    return {
      doc: item,
      editable: this.isEditable,
      subtitle: typeName("Item", item.type),
      effects: knownEffects(world, item).map((effect) => effectRow(world, effect)),
      sections: await Promise.all(
        [...sectionsOf(world, item), ...prose].map((section) => sectionContext(world, item, section)),
      ),
      controls: controlsOf(world, item, kind.shape, "system"),
    };
  }
}
