import { order } from "../../../engine/action.ts";
import { defineSections, entry, type Row } from "../../../engine/sheet.ts";
import { say, series } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { manaIn, spiritsMana } from "../rules/core/mana.ts";
import { BOUND_SPIRIT, FREE_SPIRIT, MORTAL, type BoundSpirit, type Mortal } from "../rules/kinds/beings.ts";
import { roomIn } from "../rules/learning/knowledge.ts";
import { spiritCombat } from "../rules/spirits/combat.ts";
import { link } from "../rules/spirits/link.ts";
import { master } from "../rules/spirits/master.ts";
import { actsAs, natureName, slotsUsed, whyIdle } from "../rules/spirits/service.ts";

const FIGHT_IMG = "systems/spirit-and-rune/icons/harm/haunting.svg";

function spiritRow(world: World, mortal: Mortal, spirit: BoundSpirit): Row {
  const { uuid, img, name, system } = spirit;
  const idle = whyIdle(world, mortal, spirit);
  const attack = {
    label: say("levar.attack.go"),
    order: order(spiritCombat, { actor: mortal.uuid, spirit: uuid }),
    for: mortal.uuid,
  };
  return {
    uuid,
    img,
    name,
    detail:
      idle ??
      series([
        natureName(system),
        actsAs(system, "spell") && say("levar.sheet.holding", roomIn(world, mortal, spirit)),
      ]),
    cost: say("levar.mana.pm"),
    pips: { full: Math.max(0, system.pm.value), of: system.spirit.value },
    dimmed: !!idle,
    buttons: actsAs(system, "combat") && !idle ? [attack] : [],
  };
}

export const SPIRIT_SECTIONS = [
  defineSections({
    sort: MORTAL,
    tab: "levarSpirits",
    place: 10,
    build(world, mortal) {
      const { uuid: actor, system } = mortal;
      const note = { used: slotsUsed(world, mortal), most: system.slots, mana: manaIn(spiritsMana(world, mortal)) };
      return [
        {
          title: say("tabs.levarSpirits"),
          tone: "spirit",
          note: say("levar.sheet.slots", note),
          creates: world.viewer.isGM ? BOUND_SPIRIT.type : undefined,
          rows: world.within(BOUND_SPIRIT, mortal).map((spirit) => spiritRow(world, mortal, spirit)),
          empty: say("levar.sheet.noSpirits"),
        },
        {
          title: say("levar.sheet.winning"),
          rows: [
            {
              img: FIGHT_IMG,
              name: say("levar.fight.name"),
              detail: say("levar.sheet.wrestle"),
              order: order(spiritCombat, { actor }, {}),
            },
            {
              img: "systems/spirit-and-rune/icons/spirit/crossed-chains.svg",
              name: say("levar.master.go"),
              detail: say("levar.master.note"),
              order: order(master, { actor }, {}),
            },
            {
              img: "systems/spirit-and-rune/icons/spirit/linked-rings.svg",
              name: say("levar.link.go"),
              detail: say("levar.link.note"),
              order: order(link, { actor }, {}),
            },
          ],
        },
      ];
    },
  }),
  defineSections({
    sort: FREE_SPIRIT,
    tab: "combat",
    place: 10,
    build: (_, spirit) => [
      {
        title: natureName(spirit.system),
        tone: "spirit",
        entries: [
          entry(spirit, "system.spiritRole", say("fields.spiritRole")),
          entry(spirit, "system.ancestor", say("fields.ancestor")),
        ],
        rows: [
          {
            img: FIGHT_IMG,
            name: say("levar.fight.name"),
            detail: actsAs(spirit.system, "combat") ? say("levar.fight.note") : say("levar.sheet.onlyDefends"),
            dimmed: !actsAs(spirit.system, "combat"),
            order: order(spiritCombat, { actor: spirit.uuid }, {}),
          },
        ],
      },
    ],
  }),
];
