import { order } from "../../../engine/action.ts";
import { is } from "../../../engine/kind.ts";
import { defineSections, entry, type Row } from "../../../engine/sheet.ts";
import { say, series, type Words } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { MORTAL } from "../rules/kinds/beings.ts";
import type { Thing } from "../rules/kinds/objects.ts";
import { ARMOUR, GEAR, WEAPON } from "../rules/kinds/things.ts";
import { pay } from "../rules/objects/coins.ts";
import { isAtHand, wearOf } from "../rules/objects/wear.ts";

function figuresOf(thing: Thing): Words[] {
  if (is(WEAPON, thing)) return [thing.system.damage, say(`choices.weaponType.${thing.system.weaponType}`)];
  if (!is(ARMOUR, thing)) return [];
  const { points, covers } = thing.system;
  return [
    say("objects.stops", { points }),
    series(
      covers.map((each) => say(`choices.location.${each}`)),
      ", ",
    ),
  ];
}

function thingRow(world: World, thing: Thing): Row {
  return {
    uuid: thing.uuid,
    img: thing.img,
    name: thing.name,
    detail: series(figuresOf(thing)),
    cost: wearOf(world, thing),
    dimmed: !isAtHand(thing),
    entry: entry(thing, "system.carried", say("fields.carried")),
  };
}

const SHELVES = { weapons: WEAPON, armour: ARMOUR, gear: GEAR };

export const GEAR_SECTIONS = defineSections({
  sort: MORTAL,
  tab: "gear",
  place: 10,
  build: (world, mortal) => [
    {
      title: say("purse.title"),
      buttons: [{ label: say("purse.pay"), order: order(pay, { actor: mortal.uuid }), for: mortal.uuid }],
      entries: [entry(mortal, "system.coins", say("purse.coins"))],
    },
    ...Object.entries(SHELVES).map(([id, kind]) => ({
      title: say(`objects.shelf.${id}`),
      creates: kind.type,
      rows: world.within<Thing["system"]>(kind, mortal).map((thing) => thingRow(world, thing)),
      empty: say(`objects.drop.${id}`),
    })),
  ],
});
