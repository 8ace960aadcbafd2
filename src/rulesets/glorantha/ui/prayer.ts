import { order } from "../../../engine/action.ts";
import { effectRow } from "../../../engine/effect-rows.ts";
import { defineSections, type Row } from "../../../engine/sheet.ts";
import { span } from "../../../engine/time.ts";
import { parentOf } from "../../../engine/uuid.ts";
import { say, series, type Words } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { MORTAL, type Mortal } from "../rules/kinds/beings.ts";
import { pray } from "../rules/prayer/begin.ts";
import { curseDetail } from "../rules/prayer/curse.ts";
import { dawnButton } from "../rules/prayer/dawn.ts";
import { boonsOf } from "../rules/prayer/favour.ts";
import { secondsLeft } from "../rules/prayer/finish.ts";
import { ARMED_CURSE, CURSES, FAVOUR, PRAYER, type Petition, type Prayer } from "../rules/prayer/kinds.ts";
import { knownAbilities, secondsOf, totalSeconds } from "../rules/prayer/petition.ts";
import { progressOf } from "../rules/prayer/progress.ts";

const PIPS = 8;

function prayerRow(world: World, mortal: Mortal, prayer: Prayer): Row {
  const { petitions } = prayer.system;
  const abilities = knownAbilities(world, mortal);
  const about = (petition: Petition): Words => {
    const label = abilities.find(({ id }) => id === petition.ability)?.label ?? petition.skill;
    return series([label, span(secondsOf(petition))], ", ");
  };
  const done = 1 - secondsLeft(world, prayer) / (totalSeconds(petitions) || 1);
  return {
    ...effectRow(world, prayer),
    detail: series([...petitions.map(about), progressOf(world, prayer)]),
    cost: undefined,
    pips: { full: Math.floor(done * PIPS), of: PIPS },
  };
}

export const PRAYER_SECTIONS = [
  defineSections({
    sort: MORTAL,
    tab: "prayer",
    place: 5,
    build(world, mortal) {
      const actor = mortal.uuid;
      const begin = (label: Words, seeks: Petition["seeks"]) => ({
        label,
        order: order(pray, { actor, seeks }),
        for: actor,
      });
      const prayers = (seeks: Petition["seeks"]): Row[] =>
        world
          .within(PRAYER, mortal)
          .filter(({ system }) => system.petitions[0]?.seeks === seeks)
          .map((prayer) => prayerRow(world, mortal, prayer));
      const armed = world.every(ARMED_CURSE).filter(({ system }) => system.caster === actor);
      return [
        {
          title: say("prayer.section"),
          tone: "rune",
          buttons: [dawnButton(world, mortal) ?? [], begin(say("prayer.prepare"), "blessings")].flat(),
          rows: [
            ...prayers("blessings"),
            ...world.within(FAVOUR, mortal).map((favour) => ({
              ...effectRow(world, favour),
              detail: boonsOf(favour),
              dimmed: favour.system.waning,
            })),
          ],
          empty: say("prayer.none"),
        },
        {
          title: say("curse.section"),
          tone: "harm",
          buttons: [begin(say("curse.pray"), "curses")],
          rows: [
            ...prayers("curses"),
            ...world
              .within(CURSES, mortal)
              .map((curses) => ({ ...effectRow(world, curses), detail: curseDetail(world, curses) })),
            ...armed.map((curse) => ({
              ...effectRow(world, curse),
              detail: say("curse.armed", { count: curse.system.count, name: world.name(parentOf(curse.uuid)) }),
            })),
          ],
        },
      ];
    },
  }),
];
