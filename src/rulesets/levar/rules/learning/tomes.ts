import { defineAction } from "../../../../engine/action.ts";
import { defineKeeping, lastPlace } from "../../../../engine/drops.ts";
import { select } from "../../../../engine/form.ts";
import { identifierOf } from "../../../../engine/identifier.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { group, ref, text, type Values } from "../../../../engine/shape.ts";
import { WEEK } from "../../../../engine/time.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { keyOf, nameAt } from "../casting/power.ts";
import { requireAble } from "../core/body.ts";
import { GM_MODIFIER, modifierOf, rollSkill, skillChance } from "../core/d20.ts";
import { rituals } from "../core/rituals.ts";
import { requireFree } from "../enchanting/pledge.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";
import { heldSpell, SPELL, type HeldSpell } from "../kinds/spells.ts";
import { SKILL, TOME } from "../kinds/things.ts";
import { needSpellThatDoes } from "./knowledge.ts";
import { checkKnowable, checkStudy, know, studyFigures } from "./learn.ts";
import { checkSubject, SUBJECT, subjectFields } from "./teach.ts";

const WRITING_TIME = 2 * WEEK;

const literacy = (world: World, reader: Mortal) =>
  world
    .within(SKILL, reader)
    .map(({ system }) => system)
    .filter(({ readsLanguage, skillLevel }) => readsLanguage && skillLevel > 0);

/** The Read skill for a language, however its name was typed. With no language, the first that they have. */
function readSkill(world: World, reader: Mortal, language: string): { readsLanguage: string; skillLevel: number } {
  const skill = literacy(world, reader).find(
    ({ readsLanguage }) => !language || identifierOf(readsLanguage) === identifierOf(language),
  );
  return (
    skill ??
    refuse(language ? "levar.tome.cannotRead" : "levar.tome.illiterate", { name: world.name(reader), language })
  );
}

const WRITE_INPUT = { actor: ref(), language: text(), ...SUBJECT };
type WriteInput = Values<typeof WRITE_INPUT>;

function checkWriting(
  play: Play,
  writer: Mortal,
  input: WriteInput,
): { name: string; spell: HeldSpell; language: string } {
  needSpellThatDoes(play, writer, "teach");
  const adept = play
    .within(SPELL, writer)
    .some(({ system }) => system.tradition === "mystic" || system.tradition === "faithful");
  play.require(adept, "levar.tome.notAdept", { name: play.name(writer) });
  const spell = checkSubject(play, writer, input);
  const name = play.text(say("levar.tome.of", { spell: nameAt(spell) }));
  return { name, spell, language: readSkill(play, writer, input.language).readsLanguage };
}

const writing = rituals.rites.define({
  id: "tome",
  input: group(WRITE_INPUT),
  finish(play: Play, writer: Mortal, input: WriteInput) {
    const { name, spell, language } = checkWriting(play, writer, input);
    const system = { identifier: `${keyOf(spell)}-tome`, writtenIn: language, heldSpell: spell };
    play.create(TOME, writer, { name, sort: lastPlace(play, writer), system });
    play.line({ text: say("drop.gains", { name: play.name(writer), item: name }), detail: language });
  },
});

export const writeTome = defineAction({
  id: "levar.writeTome",
  input: WRITE_INPUT,
  form(world, input) {
    const writer = world.need(MORTAL, input.actor);
    const options = literacy(world, writer).map(({ readsLanguage }) => ({
      value: readsLanguage,
      label: readsLanguage,
    }));
    const language = readSkill(world, writer, input.language).readsLanguage;
    return {
      title: say("levar.tome.write"),
      subtitle: world.name(writer),
      img: TOME.img,
      note: say("levar.tome.note"),
      fields: [...subjectFields(world, writer, input), select("language", say("fields.writtenIn"), language, options)],
      choices: [{ label: say("levar.ritual.begin") }],
    };
  },
  run(play, input) {
    const writer = play.need(MORTAL, input.actor);
    const img = TOME.img ?? "";
    play.begin({ of: writer.uuid, title: say("levar.tome.write"), subtitle: play.name(writer), img });
    const { name } = checkWriting(play, writer, input);
    requireFree(play, writer);
    rituals.begin(play, writer, writing, { name, img, seconds: WRITING_TIME, input });
  },
});

function readingOf(world: World, input: { actor: string; tome: string; modifier: number }) {
  const reader = world.need(MORTAL, input.actor);
  const { name, img, system } = world.owned(TOME, reader, input.tome);
  const spell = heldSpell(system.heldSpell ?? refuse("levar.tome.blank", { item: name }));
  const head = { title: name, subtitle: world.name(reader), img };
  return {
    reader,
    head,
    spell,
    skill: readSkill(world, reader, system.writtenIn).skillLevel + modifierOf(world, input),
  };
}

export const readTome = defineAction({
  id: "levar.readTome",
  input: { actor: ref(), tome: text(), ...GM_MODIFIER.input },
  form(world, input) {
    const { reader, head, spell, skill } = readingOf(world, input);
    const odds = { value: skillChance(skill), label: say("levar.tome.odds"), strong: true };
    const choices = [{ label: say("levar.tome.read") }];
    return {
      ...head,
      note: say("levar.tome.readNote"),
      fields: [GM_MODIFIER.field(world, input.modifier)],
      figures: [...studyFigures(world, reader, spell), odds],
      choices,
    };
  },
  async run(play, input) {
    const { reader, head, spell, skill } = readingOf(play, input);
    play.begin({ ...head, of: reader.uuid });
    requireAble(play, reader);
    checkKnowable(play, reader, spell);
    checkStudy(play, reader, spell);
    const { won, shown } = await rollSkill(play, reader, skill);
    play.line({ ...shown, text: say(won ? "levar.tome.understood" : "levar.tome.baffled") });
    if (won) know(play, reader, spell, { paid: true });
    else play.set(reader, "system.studiedAt", play.now);
  },
});

export const TOMES = [
  writeTome,
  writing,
  readTome,
  ...defineKeeping({ id: "levar.giveTome", item: TOME, actor: MORTAL, thing: true }),
];
