import { defineAction, runOrder } from "../../../../engine/action.ts";
import { dropOrder, refuseDrop } from "../../../../engine/drops.ts";
import { identifierOf } from "../../../../engine/identifier.ts";
import { is, type Doc } from "../../../../engine/kind.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { ref, text } from "../../../../engine/shape.ts";
import { say, series, type Words } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { BEING } from "../kinds/beings.ts";
import { SPELL, SPIRIT_SPELL, type Spell } from "../kinds/spells.ts";
import { identifierIn } from "./items.ts";
import { tidy } from "./lines.ts";

const MOST_SPELLS = 50;

/** "Enhance Skill (Stealth)", "heal 2", "Heal (2)", "Heal-2". */
function entriesIn(line: string): { typed: string; name: string; variant: string; level: number | null }[] {
  const pieces = line.split(/[,;\n\r\t•·]/).map((piece) => tidy(piece).replace(/^(?:[-*] |and |& )|\.$/gi, ""));
  return pieces.filter(Boolean).map((typed) => {
    const number = /[ :(x×-]{0,3}(\d+)\)?(?= ?(?:\(|$))/i.exec(typed);
    const rest = number ? typed.replace(number[0], "") : typed;
    return { typed, name: rest, variant: /\(([^()]*)\)/.exec(rest)?.[1] ?? "", level: number && Number(number[1]) };
  });
}

/** Spirit spells come first, so a name that both schools have is the spirit spell. */
function spellCalled(world: World, name: string): Doc<Spell> | undefined {
  const homeMade = world.children("", "Item").filter(({ uuid }) => world.viewer.observes(uuid));
  const all = [...homeMade.filter((item) => is(SPELL, item)), ...world.catalogue(SPELL)];
  const spells = [...all.filter((spell) => is(SPIRIT_SPELL, spell)), ...all];
  const wanted = identifierIn(name);
  return (
    spells.find((spell) => identifierIn(spell.name) === wanted) ??
    spells.find(
      ({ system }) =>
        system.identifier === wanted ||
        system.alternativeNames.split(",").some((other) => other && identifierOf(other) === wanted),
    )
  );
}

/** Gives a being every spell named on one typed line, each as dropping it would. */
export const gainTyped = defineAction({
  id: "glorantha.gainTyped",
  input: { actor: ref(), line: text() },
  async run(play, input) {
    const being = play.need(BEING, input.actor);
    const entries = entriesIn(input.line);
    if (!entries.length) refuse("import.emptyLine");
    if (entries.length > MOST_SPELLS) refuse("import.tooMany", { most: MOST_SPELLS });
    play.begin({ of: being.uuid, title: say("import.newSpells"), subtitle: play.name(being), img: being.img });
    const failures: Words[] = [];
    for (const { typed, name, variant, level } of entries) {
      const refusal = await play.attempt(() => {
        const spell = spellCalled(play, name) ?? refuse("import.unknownSpell");
        const fixed = is(SPIRIT_SPELL, spell) && !spell.system.variable;
        const least = spell.system.baseLevel;
        if (level !== null && (level < least || (fixed && level > least)))
          refuse(fixed ? "import.fixedLevel" : "cast.belowLevel", { least });
        const { action, input: dropped } = dropOrder(play, spell, being) ?? refuseDrop(play, spell, being);
        return runOrder(play, { action, input: { ...dropped, variant, ...(level !== null && { level }) } });
      });
      if (refusal) failures.push(say("import.notGained", { typed, why: refusal.reason }));
    }
    if (failures.length === entries.length) refuse("import.noneGained", { why: series(failures, " ") });
    for (const text of failures) play.line({ text, tone: "harm" });
  },
});
