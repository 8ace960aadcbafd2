import { lastPlace } from "../../../../engine/drops.ts";
import { stepper } from "../../../../engine/form.ts";
import { is, type Doc } from "../../../../engine/kind.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { parentOf } from "../../../../engine/uuid.ts";
import { say } from "../../../../engine/words.ts";
import type { Spellcast } from "../casting/spellcast.ts";
import { checkSacrifice, sacrifice, sparePow } from "../core/sacrifice.ts";
import { MORTAL } from "../kinds/beings.ts";
import { CULT_ITEM, type CultItem } from "../kinds/cult-item.ts";
import { GIFT } from "../kinds/gift.ts";
import { HIGHEST_LEVEL } from "../kinds/spells.ts";
import { GEAR } from "../kinds/things.ts";
import { definePart } from "../parts/behaviour.ts";

const powOf = ({ amounts }: Spellcast): number => amounts.pow ?? 1;

/** Plain gear becomes the cult item. A weapon, armour or binding must stay what it is, so it gets one beside it. */
function enchant(play: Play, object: Doc, holder: Doc, mostLevels: number): CultItem {
  if (is(CULT_ITEM, object)) {
    play.add(object, "system.mostLevels", mostLevels);
    return object;
  }
  if (!is(GEAR, object) || object.system.capacity > 0) {
    const name = play.text(say("cultItem.setIn", { item: object.name }));
    return play.create(CULT_ITEM, holder, {
      name,
      img: object.img,
      sort: lastPlace(play, holder),
      system: { mostLevels },
    });
  }
  const { name, img, sort, system } = object;
  const item = play.create(CULT_ITEM, holder, { name, img, sort, system: { ...system, mostLevels } });
  for (const effect of play.contents(object.uuid)) play.move(effect, item);
  play.remove(object);
  return item;
}

export const ENCHANTING = definePart("cultItem", {
  keepsItself: true,
  describe: () => say("rune.part.cultItem"),
  fits: (object) => !is(GIFT, object),
  fields: (_, { caster, cast }) => [
    stepper(
      "amounts.pow",
      say("rune.powField"),
      powOf(cast),
      1,
      is(MORTAL, caster) ? sparePow(caster) : 1,
      say("cultItem.powHint"),
    ),
  ],
  check(play, { caster, cast, object }) {
    const pow = powOf(cast);
    if (!object) refuse("cast.needsObject", { name: play.name(caster) });
    if (!play.viewer.owns(object.uuid)) refuse("refusal.notYours", { name: play.name(parentOf(object.uuid)) });
    if (pow < 1) refuse("cultItem.needsPow");
    checkSacrifice(play, play.need(MORTAL, caster.uuid), pow);
    if (pow + (is(CULT_ITEM, object) ? object.system.mostLevels : 0) > HIGHEST_LEVEL)
      refuse("rune.aboveLevel", { most: HIGHEST_LEVEL });
  },
  apply(play, { cast, target, bearer, audience }) {
    const pow = powOf(cast);
    if (!pow || !cast.object) return;
    sacrifice(play, play.need(MORTAL, cast.caster), pow);
    const { name, system } = enchant(play, bearer, target, pow);
    play.line({ text: say("cultItem.made", { item: name, count: system.mostLevels }), tone: cast.school, audience });
  },
});
