import { AIMED, defineAction, order } from "../../../../engine/action.ts";
import { defineDrop, defineKeeping, dragged, lastPlace } from "../../../../engine/drops.ts";
import { stepper, targetField } from "../../../../engine/form.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { int, maybe, ref, text } from "../../../../engine/shape.ts";
import { bearerOf, isPacked } from "../../../../engine/uuid.ts";
import { say, type Text } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { needTarget } from "../core/aim.ts";
import { requireAble } from "../core/body.ts";
import { spendPotence } from "../core/potence.ts";
import { isRenewed } from "../core/recovery.ts";
import { MORTAL, MOST_POINTS } from "../kinds/beings.ts";
import { heldSpell, SPELL } from "../kinds/spells.ts";
import { RELIC, type Relic } from "../kinds/things.ts";
import { requireUsable } from "../learning/knowledge.ts";
import { knownPower, nameAt, powerRange } from "./power.ts";
import { isCastable } from "./workings.ts";

export const isSingleUse = ({ system }: Relic): boolean =>
  system.relicForm === "minor" || system.relicForm === "favour";

export const takesPilgrims = (relic: Relic): boolean => relic.system.grantsTo !== "owner" && !isSingleUse(relic);

/** Why its owner cannot call on it just now. */
export function whyDormant(world: World, { name: item, system }: Relic): Text | undefined {
  if (!system.heldSpell) return say("levar.relic.empty", { item });
  if (system.grantsTo === "pilgrim") return say("levar.relic.pilgrimsOnly", { item });
  return isRenewed(system.usedAt, world.now) ? undefined : say("levar.cast.usedToday", { item });
}

/** The GM judges that the journey has been made, and the pilgrim carries away one use of the power. */
export const pilgrimage = defineAction({
  id: "levar.pilgrimage",
  input: { relic: ref(), ...AIMED },
  by: "gm",
  form(world, input) {
    const { name, img } = world.need(RELIC, input.relic);
    const choices = [{ label: say("levar.relic.receive") }];
    return {
      title: name,
      img,
      tone: "rune",
      note: say("levar.relic.pilgrimNote"),
      fields: [targetField(world, input)],
      choices,
    };
  },
  run(play, input) {
    const relic = play.need(RELIC, input.relic);
    const pilgrim = play.need(MORTAL, needTarget(play, input).uuid);
    const data = { name: play.name(pilgrim), item: relic.name };
    if (!relic.system.heldSpell) refuse("levar.relic.empty", data);
    play.begin({ of: pilgrim.uuid, title: relic.name, subtitle: data.name, img: relic.img, tone: "rune" });
    play.require(takesPilgrims(relic), "levar.relic.ownerOnly", data);
    const identifier = `${relic.system.identifier}-favour`;
    const favoured = play.within(RELIC, pilgrim).some(({ system }) => system.identifier === identifier);
    play.require(!favoured, "levar.relic.favoured", data);
    const favour = play.create(RELIC, pilgrim, {
      name: play.text(say("levar.relic.favour", data)),
      img: relic.img,
      sort: lastPlace(play, pilgrim),
      system: { ...relic.system, identifier, relicForm: "favour", grantsTo: "owner", usedAt: null, description: "" },
    });
    play.line({ text: say("drop.gains", { ...data, item: favour.name }), tone: "rune" });
  },
});

const MINOR_ITEM_POTENCE = 1;

export const makeItem = defineAction({
  id: "levar.makeItem",
  input: { actor: ref(), spell: text(), power: maybe(int(1, 1, MOST_POINTS)) },
  form(world, input) {
    const maker = world.need(MORTAL, input.actor);
    const spell = world.owned(SPELL, maker, input.spell);
    const { least, most } = powerRange(maker, spell);
    return {
      title: say("levar.relic.make"),
      subtitle: spell.name,
      img: spell.img,
      fields: [most > least && stepper("power", say("levar.cast.power"), input.power ?? most, least, most)],
      figures: [{ value: MINOR_ITEM_POTENCE, label: say("levar.potence.name") }],
      choices: [{ label: say("levar.relic.make") }],
    };
  },
  run(play, input) {
    const maker = play.need(MORTAL, input.actor);
    const spell = play.owned(SPELL, maker, input.spell);
    const { least, most } = powerRange(maker, spell);
    const power = input.power ?? Math.max(1, most);
    const name = play.text(say("levar.relic.potion", { spell: nameAt(spell, power) }));
    const img = "systems/spirit-and-rune/icons/spirit/magic-potion.svg";
    play.begin({ of: maker.uuid, title: name, subtitle: play.name(maker), img });
    if (!isCastable(spell.system)) refuse("levar.cast.ownRules", { item: spell.name });
    requireAble(play, maker);
    requireUsable(play, maker, spell);
    play.require(!play.source.turnOf(maker.uuid), "levar.enchant.inCombat", { name: play.name(maker) });
    play.require(power <= most, "levar.cast.tooStrong", { item: spell.name, most });
    play.require(power >= least, "levar.cast.tooWeak", { item: spell.name, least });
    const aside = spendPotence(play, maker, MINOR_ITEM_POTENCE);
    if (spell.system.tradition === "god") play.set(spell, "system.usedAt", play.now);
    const system = {
      identifier: `${spell.system.identifier}-potion`,
      relicForm: "minor",
      spellPower: power,
      heldSpell: heldSpell(spell),
    } as const;
    play.create(RELIC, maker, { name, img, sort: lastPlace(play, maker), system });
    play.line({ text: say("drop.gains", { name: play.name(maker), item: name }), aside });
  },
});

const empower = defineAction({
  id: "levar.empower",
  input: { relic: ref(), item: ref() },
  by: "gm",
  run(play, input) {
    const [relic, spell] = [play.need(RELIC, input.relic), dragged(play, SPELL, input.item)];
    if (isPacked(relic.uuid)) refuse("levar.relic.packed");
    if (!isCastable(spell.system)) refuse("levar.cast.ownRules", { item: spell.name });
    play.begin({ of: bearerOf(relic.uuid), title: relic.name, img: relic.img, tone: "rune" });
    play.set(relic, "system.heldSpell", heldSpell(spell));
    play.set(relic, "system.spellPower", Math.max(1, knownPower(spell.system)));
    play.line({ text: say("levar.relic.grants", { spell: nameAt(spell, relic.system.spellPower) }) });
  },
});

export const RELICS = [
  pilgrimage,
  makeItem,
  empower,
  defineDrop({
    dropped: SPELL,
    onto: RELIC,
    order: (_, spell, relic) => order(empower, { relic: relic.uuid, item: spell.uuid }),
  }),
  ...defineKeeping({
    id: "levar.giveRelic",
    item: RELIC,
    actor: MORTAL,
    thing: true,
    arrived(play, { name, system }) {
      play.require(system.relicForm !== "favour", "levar.relic.personal", { item: name });
    },
  }),
];
