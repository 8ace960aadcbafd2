import { order } from "../../../engine/action.ts";
import { defineSections, type Row } from "../../../engine/sheet.ts";
import { span } from "../../../engine/time.ts";
import { say, series } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { abilityName } from "../rules/kinds/abilities.ts";
import { CHARACTER, type Character } from "../rules/kinds/character.ts";
import { RELIC } from "../rules/kinds/things.ts";
import { personalDice } from "../rules/mana/dice.ts";
import { endWinter, isWinter, startWinter } from "../rules/winter/phase.ts";
import { research } from "../rules/winter/research.ts";
import { makeTalisman, talismansLeft } from "../rules/winter/make-talismans.ts";
import { train } from "../rules/winter/train.ts";

function winterRows(world: World, actor: Character): Row[] {
  const { winter, naturalTalent } = actor.system;
  const { training, researched, forwentTraining, specialTalismans } = winter;
  const [open, input] = [isWinter(world, actor), { actor: actor.uuid }];
  return [
    {
      img: "systems/spirit-and-rune/icons/plain/skills.svg",
      name: say("castlemourn.train.title"),
      detail: open && training !== "none" ? abilityName(training) : say("castlemourn.sheet.aboutTraining"),
      dimmed: !open || training !== "none" || forwentTraining,
      order: order(train, { ...input, talent: naturalTalent === "none" ? "other" : naturalTalent }, {}),
    },
    {
      img: "systems/spirit-and-rune/icons/spirit/scroll-unfurled.svg",
      name: say("castlemourn.research.title"),
      detail: say(open && researched ? "castlemourn.sheet.doneThisWinter" : "castlemourn.sheet.aboutResearch"),
      dimmed: !open || researched,
      order: order(research, input, {}),
    },
    {
      img: "systems/spirit-and-rune/icons/rune/fairy-wand.svg",
      name: say("castlemourn.talisman.make"),
      detail: say(open && specialTalismans ? "castlemourn.sheet.specialMade" : "castlemourn.sheet.aboutTalismans"),
      pips: open ? { full: talismansLeft(world, actor), of: personalDice(world, actor) } : undefined,
      dimmed: !open,
      order: order(makeTalisman, input, {}),
    },
  ];
}

export const WINTER_SECTIONS = defineSections({
  sort: CHARACTER,
  tab: "castlemournWinter",
  place: 10,
  build(world, actor) {
    const open = isWinter(world, actor);
    const left = span((actor.system.winter.ends ?? 0) - world.now);
    return [
      {
        title: say("castlemourn.winter.title"),
        tone: "spirit",
        note: open ? say("castlemourn.sheet.winterLeft", { left }) : say("castlemourn.sheet.winterNotBegun"),
        buttons: [
          {
            label: say(open ? "castlemourn.winter.end" : "castlemourn.winter.start"),
            order: order(open ? endWinter : startWinter, {}),
            for: "",
          },
        ],
        rows: winterRows(world, actor),
      },
      {
        title: say("castlemourn.sheet.relics"),
        tone: "rune",
        creates: RELIC.type,
        rows: world.within(RELIC, actor).map(({ uuid, img, name, system }) => ({
          uuid,
          img,
          name,
          detail: series([
            say(`choices.castlemourn.studiedAs.${system.studiedAs}`),
            system.studiedAs === "magicalItem" && abilityName(system.spellTalent),
          ]),
        })),
        empty: say("castlemourn.sheet.dropRelic"),
      },
    ];
  },
});
