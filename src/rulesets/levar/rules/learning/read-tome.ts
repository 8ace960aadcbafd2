import { defineAction } from "../../../../engine/action.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { ref, text } from "../../../../engine/shape.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { requireAble } from "../core/body.ts";
import { GM_MODIFIER, modifierOf, rollSkill, skillChance } from "../core/d20.ts";
import { MORTAL } from "../kinds/beings.ts";
import { heldSpell } from "../kinds/spells.ts";
import { TOME } from "../kinds/things.ts";
import { checkKnowable, checkStudy, know, studyFigures } from "./learn.ts";
import { readSkill } from "./literacy.ts";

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
