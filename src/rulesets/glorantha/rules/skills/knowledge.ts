import { identifierOf } from "../../../../engine/identifier.ts";
import { say } from "../../../../engine/words.ts";
import { SKILL, type Skill } from "../kinds/skills.ts";
import { definePart } from "../parts/behaviour.ts";

/** INT / INT or INT / 00. */
function isKnowledge({ system: { firstBase, secondBase } }: Skill): boolean {
  const bases = [firstBase, secondBase].filter((base) => base !== "none");
  return bases.length > 0 && bases.every((base) => base === "int");
}

/** Bars a spell from the skills that rest on INT alone. */
export const NO_KNOWLEDGE = definePart("noKnowledge", {
  describe: () => say("part.noKnowledge"),
  check(play, { cast, caster, targets }) {
    const named = identifierOf(cast.spell.variant);
    const sheets = [...targets.filter(({ uuid }) => play.viewer.observes(uuid)), caster];
    const skill = [...sheets.flatMap((being) => play.within(SKILL, being)), ...play.catalogue(SKILL)].find(
      ({ name, system }) => system.identifier === named || identifierOf(name) === named,
    );
    if (skill) play.require(!isKnowledge(skill), "skills.knowledge", { skill: skill.name });
  },
});
