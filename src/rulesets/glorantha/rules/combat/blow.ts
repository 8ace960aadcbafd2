import type { Play } from "../../../../engine/play.ts";
import { say, secret, series, type Words } from "../../../../engine/words.ts";
import { suffer } from "../body/armour.ts";
import type { Result } from "../core/d100.ts";
import { locate, locationName } from "../core/locations.ts";
import type { Mortal } from "../kinds/beings.ts";
import type { Weapon } from "../kinds/things.ts";
import { damageObject, hasHp } from "../objects/wear.ts";
import type { Damage } from "./weapons.ts";

/** A successful attack roll on its way to the defender: plain JSON, which a waiting card remembers. */
export interface Blow extends Damage {
  attacker: string;
  defender: string;
  roll: Result;
  ranged: boolean;
  severs: boolean;
  aim: string;
}

async function rollDamage(play: Play, blow: Blow): Promise<{ points: number; terms: Words }> {
  const attacker = play.get(blow.attacker);
  const { total } = await play.roll("damage", blow.formula, attacker);
  return { points: Math.max(0, total), terms: secret([blow.attacker], blow.terms) };
}

export async function strike(play: Play, blow: Blow, defender: Mortal): Promise<void> {
  const { points, terms } = await rollDamage(play, blow);
  const location = await locate(play, blow.aim);
  play.line({
    die: points,
    text: say("attack.hits", { name: play.name(defender) }),
    detail: series([locationName(location), terms]),
    tone: "harm",
    audience: [blow.attacker, defender.uuid],
  });
  suffer(play, defender, { points, location, blow: { severs: blow.severs } });
}

/** What parries or blocks a blow loses 1 HP if the damage exceeds the HP that it has. */
export async function strikeGuard(play: Play, blow: Blow, guard: Weapon): Promise<void> {
  if (!hasHp(guard)) return;
  const audience = [blow.attacker, blow.defender];
  const { points, terms } = await rollDamage(play, blow);
  play.line({ die: points, text: say("attack.fallsOn", { item: guard.name }), detail: terms, audience });
  if (points > guard.system.hp.value) damageObject(play, guard, 1, audience);
}
