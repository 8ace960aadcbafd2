import { defineAction } from "../../../../engine/action.ts";
import { actorOptions, select, type Form } from "../../../../engine/form.ts";
import type { Play } from "../../../../engine/play.ts";
import { ask } from "../../../../engine/questions.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { group, list, ref, text, type Values } from "../../../../engine/shape.ts";
import { HOUR } from "../../../../engine/time.ts";
import { isPacked } from "../../../../engine/uuid.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { requireAble } from "../core/body.ts";
import { spendMana, wellsOf } from "../core/mana.ts";
import { requirePotence } from "../core/potence.ts";
import { RITES } from "../core/rites.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";
import { SPELL, type Spell } from "../kinds/spells.ts";
import { needSpellThatDoes, requireUsable } from "../learning/knowledge.ts";
import {
  CALLING,
  callingFields,
  callingFigures,
  conjureSpirit,
  CONJURING_POTENCE,
  natureCalled,
} from "../spirits/conjure.ts";
import { checkShare, enchantSelf, FULL_SKILL, SHARE, shareFields, shareFigures, spendOf } from "./enchant.ts";
import { circleSkill, invitation, PLEDGE, type Pledge, type Purpose } from "./pledge.ts";

const MOST_MEMBERS = 30;

const RITUAL_INPUT = { actor: ref(), spell: text(), members: list(ref(), MOST_MEMBERS), ...SHARE, ...CALLING };
type RitualInput = Values<typeof RITUAL_INPUT>;

function purposeOf({ system: { working } }: Spell): Purpose | undefined {
  return working.type === "enchant" ? working.enchants : working.type === "conjure" ? "conjure" : undefined;
}

function workOf(world: World, leader: Mortal, input: RitualInput): { spell: Spell; purpose: Purpose } {
  const spell = input.spell ? world.owned(SPELL, leader, input.spell) : world.within(SPELL, leader).find(purposeOf);
  const purpose = spell && purposeOf(spell);
  return spell && purpose ? { spell, purpose } : refuse("levar.ritual.needsSpell");
}

const membersOf = (world: World, { actor, members }: RitualInput): Mortal[] =>
  [...new Set(members)].flatMap((uuid) => (uuid === actor || isPacked(uuid) ? [] : (world.find(MORTAL, uuid) ?? [])));

function ritualForm(world: World, input: RitualInput): Form {
  const leader = world.need(MORTAL, input.actor);
  const { spell, purpose } = workOf(world, leader, input);
  const spells = world.within(SPELL, leader).filter(purposeOf);
  const options = actorOptions(world, MORTAL).filter(({ value }) => value !== leader.uuid);
  const skill = circleSkill(world, [
    leader,
    ...membersOf(world, input).filter(({ uuid }) => world.viewer.observes(uuid)),
  ]);
  return {
    title: say("levar.ritual.name"),
    subtitle: world.name(leader),
    img: spell.img,
    tone: "spirit",
    note: say(purpose === "conjure" ? "levar.ritual.conjureNote" : "levar.ritual.note", { skill, cap: FULL_SKILL }),
    fields: [
      select(
        "spell",
        say("levar.learn.spell"),
        spell.uuid,
        spells.map(({ uuid, name }) => ({ value: uuid, label: name })),
      ),
      { control: "several", name: "members", label: say("levar.ritual.members"), value: input.members, options },
      ...(purpose === "conjure" ? callingFields(spell, input) : shareFields(world, leader, purpose, input, 0)),
    ],
    figures: purpose === "conjure" ? callingFigures(input) : shareFigures(leader, purpose, input, skill),
    choices: [{ label: say("levar.ritual.begin") }],
  };
}

/** A member who can no longer do their part drops out, and only they are told why. */
async function doPart(play: Play, member: Mortal, part: () => void): Promise<void> {
  const refusal = await play.attempt(() => {
    requireAble(play, member);
    part();
  });
  if (refusal)
    play.line({
      text: say("levar.ritual.dropsOut", { name: play.name(member) }),
      detail: refusal.reason,
      audience: [member.uuid],
    });
}

type Circle = { member: Mortal; share: Pledge["system"]["share"] }[];

async function conjureTogether(
  play: Play,
  leader: Mortal,
  spell: Spell,
  input: RitualInput,
  circle: Circle,
): Promise<void> {
  let owed = input.strength;
  for (const { member, share } of circle) {
    const spent = Math.min(owed, share.spend ?? 0);
    if (!spent) continue;
    await doPart(play, member, () => {
      spendMana(play, wellsOf(play, member), spent);
      owed -= spent;
      const aside = say("levar.mana.spent", { spent });
      play.line({
        text: say("levar.ritual.lends", { name: play.name(member) }),
        aside,
        audience: [leader.uuid, member.uuid],
      });
    });
  }
  conjureSpirit(play, leader, spell, input, owed);
}

const circleRite = RITES.rites.define({
  id: "circle",
  input: group({ ...RITUAL_INPUT, circle: text() }),
  async finish(play: Play, leader: Mortal, input: RitualInput & { circle: string }) {
    const { spell, purpose } = workOf(play, leader, input);
    requireAble(play, leader);
    needSpellThatDoes(play, leader, "ritual");
    requireUsable(play, leader, spell);
    const circle = membersOf(play, input).flatMap((member): Circle => {
      const pledge = play.within(PLEDGE, member).find(({ system }) => system.circle === input.circle);
      if (pledge) play.remove(pledge);
      return pledge?.system.purpose === purpose ? [{ member, share: pledge.system.share }] : [];
    });
    const everyone = [{ member: leader, share: input }, ...circle];
    const audience = everyone.map(({ member }) => member.uuid);
    play.line({ text: say("levar.ritual.done", { count: everyone.length }), audience });
    if (purpose === "conjure") return conjureTogether(play, leader, spell, input, circle);
    const skill = circleSkill(
      play,
      everyone.map(({ member }) => member),
    );
    for (const { member, share } of everyone.filter(({ share }) => spendOf(purpose, share))) {
      await doPart(play, member, () => {
        enchantSelf(play, member, purpose, share, skill);
      });
    }
  },
});

export const ritual = defineAction({
  id: "levar.ritual",
  input: RITUAL_INPUT,
  form: ritualForm,
  run(play, input) {
    const leader = play.need(MORTAL, input.actor);
    const { img } = needSpellThatDoes(play, leader, "ritual");
    const { spell, purpose } = workOf(play, leader, input);
    const name = play.text(say("levar.ritual.of", { spell: spell.name }));
    play.begin({
      of: leader.uuid,
      title: name,
      subtitle: play.name(leader),
      img,
      tone: "spirit",
      veiled: { title: say("levar.ritual.name"), img },
    });
    requireAble(play, leader);
    requireUsable(play, leader, spell);
    RITES.requireFree(play, leader);
    const members = membersOf(play, input);
    if (!members.length) refuse("levar.ritual.needsMembers");
    if (purpose === "conjure") {
      natureCalled(spell, input);
      requirePotence(play, leader, CONJURING_POTENCE);
    } else if (spendOf(purpose, input)) checkShare(play, leader, purpose, input, FULL_SKILL);
    const circle = play.source.newId();
    const before = play.within(RITES.kind, leader);
    RITES.begin(play, leader, circleRite, { name, img, seconds: HOUR, input: { ...input, spell: spell.uuid, circle } });
    const held = play.within(RITES.kind, leader).find((each) => !before.includes(each))?.uuid ?? "";
    for (const member of members)
      ask(play, invitation, member, {
        leader: leader.uuid,
        member: member.uuid,
        ritual: held,
        circle,
        spell: spell.name,
        purpose,
      });
  },
});

export const RITUAL = [ritual, circleRite, PLEDGE, invitation];
