import { AIMED, defineAction, order } from "../../../../engine/action.ts";
import { defineDrop, lastPlace } from "../../../../engine/drops.ts";
import { route, targetField, type Form } from "../../../../engine/form.ts";
import { valueAt } from "../../../../engine/paths.ts";
import type { Play } from "../../../../engine/play.ts";
import { ask, defineQuestion } from "../../../../engine/questions.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { fill, flag, ref } from "../../../../engine/shape.ts";
import { parentOf } from "../../../../engine/uuid.ts";
import { GM_ONLY, say, secret, series, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { aimedAt, needTarget, requireSight, type Aimed } from "../core/aim.ts";
import { requireAble } from "../core/body.ts";
import { requirePotence, spendPotence } from "../core/potence.ts";
import { requireSpirit, spendSpirit } from "../core/spirit.ts";
import { BOUND_SPIRIT, FREE_SPIRIT, MORTAL, type FreeSpirit, type Mortal } from "../kinds/beings.ts";
import { requireUsable } from "../learning/knowledge.ts";
import { isLinked, masterSpellFor, slotsUsed, versionFor } from "./service.ts";

const MASTERING_POTENCE = 1;
const LINK_SPIRIT = 2;
const IMG = "systems/spirit-and-rune/icons/spirit/crossed-chains.svg";

/** A slot is paid for once, and can be filled again by a spirit of any type. */
const slotCost = (world: World, master: Mortal): number => (slotsUsed(world, master) < master.system.slots ? 0 : 1);

/** The spirit leaves the world and becomes an item of its master's. */
function bind(play: Play, master: Mortal, spirit: FreeSpirit, key: string, aside: Words): void {
  const { name, img, uuid } = spirit;
  // The actor is about to go, and with it anyone's right to its name, so the line holds the name itself.
  play.line({ text: say(key, { name }), aside, tone: "spirit" });
  play.create(BOUND_SPIRIT, master, {
    name,
    img,
    sort: lastPlace(play, master),
    system: fill(BOUND_SPIRIT.shape, spirit.system),
  });
  const token = play.get(parentOf(uuid) || (play.source.spotOf(uuid)?.token ?? ""));
  if (token) play.remove(token);
  // An unlinked actor in the sidebar is the pattern for other tokens.
  if (!parentOf(uuid) && valueAt(spirit, "prototypeToken.actorLink") !== false) play.remove(spirit);
}

function bondForm(
  world: World,
  input: Aimed & { actor: string },
  title: Words,
  figures: Form["figures"],
  note: Words,
): Form {
  const spirit = aimedAt(world, input);
  const subtitle = route(world, input.actor, spirit ? [spirit] : []);
  return {
    title,
    subtitle,
    img: IMG,
    tone: "spirit",
    note,
    fields: [targetField(world, input)],
    figures,
    choices: [{ label: title }],
  };
}

function approach(play: Play, input: Aimed & { actor: string }, title: Words): [Mortal, FreeSpirit] {
  const mortal = play.need(MORTAL, input.actor);
  const spirit = play.need(FREE_SPIRIT, needTarget(play, input).uuid);
  play.begin({ of: mortal.uuid, title, subtitle: play.name(mortal), img: IMG, tone: "spirit" });
  requireAble(play, mortal);
  requireSight(play, mortal, spirit);
  return [mortal, spirit];
}

function checkMastery(play: Play, mortal: Mortal, spirit: FreeSpirit): void {
  const name = play.name(spirit);
  if (isLinked(spirit.system)) refuse("levar.master.ancestralMaster", { name });
  const spell = masterSpellFor(play, mortal, spirit.system);
  const version = say(`choices.levarVersion.${versionFor(spirit.system)}`);
  play.require(!!spell, "levar.master.needsSpell", { name: play.name(mortal), version });
  if (spell) requireUsable(play, mortal, spell);
  const [own, theirs] = [mortal.system.spirit.value, spirit.system.spirit.value];
  play.require(theirs <= own, "levar.master.tooGreat", { name, own, theirs });
  play.require(spirit.system.pm.value <= 0, "levar.master.notSpent", { name, pm: spirit.system.pm.value });
}

export const master = defineAction({
  id: "levar.master",
  input: { actor: ref(), ...AIMED },
  form(world, input) {
    const figures = [
      { value: slotCost(world, world.need(MORTAL, input.actor)), label: say("levar.spirit.name") },
      { value: MASTERING_POTENCE, label: say("levar.potence.name") },
    ];
    return bondForm(world, input, say("levar.master.go"), figures, say("levar.master.note"));
  },
  async run(play, input) {
    const [mortal, spirit] = approach(play, input, say("levar.master.go"));
    const [cost, name] = [slotCost(play, mortal), play.name(spirit)];
    requireSpirit(play, mortal, cost);
    if (!play.overruling) requirePotence(play, mortal, MASTERING_POTENCE);
    const refusal = await play.attempt(() => {
      checkMastery(play, mortal, spirit);
    });
    if (refusal && play.viewer.observes(spirit.uuid)) throw refusal;
    if (refusal) {
      // The reason would give away the figures of a spirit that the caster may not observe.
      play.line({ text: say("levar.master.slips", { name }), detail: secret(GM_ONLY, refusal.reason) });
      return;
    }
    const aside = series([spendSpirit(play, mortal, cost), spendPotence(play, mortal, MASTERING_POTENCE)]);
    play.add(mortal, "system.slots", cost);
    bind(play, mortal, spirit, "levar.master.done", aside);
  },
});

function forgeLink(play: Play, mortal: Mortal, spirit: FreeSpirit): void {
  const name = play.name(spirit);
  if (!isLinked(spirit.system)) refuse("levar.link.notMaster", { name });
  bind(play, mortal, spirit, "levar.link.done", spendSpirit(play, mortal, LINK_SPIRIT));
}

interface Alliance {
  actor: string;
  spirit: string;
}

const alliance = defineQuestion({
  id: "levar.alliance",
  answer: { accept: flag() },
  form: (world, { actor, spirit }: Alliance) => ({
    title: say("levar.link.asked", { name: world.name(actor), spirit: world.name(spirit) }),
    fields: [],
    choices: [
      { label: say("levar.link.accept"), set: { accept: true } },
      { label: say("levar.decline"), set: { accept: false } },
    ],
  }),
  run(play, { actor, spirit }: Alliance, { accept }) {
    if (accept) forgeLink(play, play.need(MORTAL, actor), play.need(FREE_SPIRIT, spirit));
    else play.line({ text: say("levar.declines", { name: play.name(spirit) }) });
  },
});

export const link = defineAction({
  id: "levar.link",
  input: { actor: ref(), ...AIMED },
  form: (world, input) =>
    bondForm(
      world,
      input,
      say("levar.link.go"),
      [{ value: LINK_SPIRIT, label: say("levar.spirit.name") }],
      say("levar.link.note"),
    ),
  run(play, input) {
    const [mortal, spirit] = approach(play, input, say("levar.link.go"));
    const name = play.name(spirit);
    requireSpirit(play, mortal, LINK_SPIRIT);
    if (play.viewer.observes(spirit.uuid) && !isLinked(spirit.system)) refuse("levar.link.notMaster", { name });
    if (play.viewer.owns(spirit.uuid)) forgeLink(play, mortal, spirit);
    else {
      play.line({ text: say("levar.waitsFor", { name }) });
      ask(play, alliance, spirit, { actor: mortal.uuid, spirit: spirit.uuid });
    }
  },
});

export const MASTERY = [
  master,
  link,
  alliance,
  defineDrop({
    dropped: FREE_SPIRIT,
    onto: MORTAL,
    order: (world, { uuid, system }, mortal) =>
      order(world.viewer.observes(uuid) && isLinked(system) ? link : master, { actor: mortal.uuid, targets: [uuid] }),
  }),
];
