import { defineKeeping, lastPlace } from "../../../../engine/drops.ts";
import type { Play } from "../../../../engine/play.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { MORTAL, type Mortal } from "../kinds/beings.ts";
import { CULT, type Cult } from "../kinds/cult.ts";
import { SKILL } from "../kinds/skills.ts";

export function cultOf(world: World, mortal: Mortal, identifier: string): Cult | undefined {
  return world.within(CULT, mortal).find(({ system }) => system.identifier === identifier);
}

/** The compendium's skills of which each cult has its own. */
const CULT_SKILLS = ["worship", "cult-rituals"];

function bringSkills(play: Play, cult: Cult, member: Mortal): void {
  for (const skill of play.catalogue(SKILL).filter(({ system }) => CULT_SKILLS.includes(system.identifier))) {
    const identifier = `${skill.system.identifier}-${cult.system.identifier}`;
    if (play.within(SKILL, member).some(({ system }) => system.identifier === identifier)) continue;
    const name = `${skill.name} (${cult.name})`;
    play.copy(skill, member, { name, system: { ...skill.system, identifier }, sort: lastPlace(play, member) });
    play.line({ text: say("drop.gains", { name: play.name(member), item: name }) });
  }
}

export const JOINING = defineKeeping({
  id: "glorantha.joinCult",
  item: CULT,
  actor: MORTAL,
  thing: false,
  arrived(play, cult, member) {
    play.set(cult, "system.worshippedAt", null);
    bringSkills(play, cult, member);
  },
});
