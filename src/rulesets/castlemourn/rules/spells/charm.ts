import { diceOf } from "../../../../engine/formula.ts";
import type { Play } from "../../../../engine/play.ts";
import { start } from "../../../../engine/running.ts";
import { HOUR } from "../../../../engine/time.ts";
import { say } from "../../../../engine/words.ts";
import { describeMagic } from "../casting/describe.ts";
import { definePart, scopeOf, type Spellcast } from "../casting/spellcast.ts";
import { opposite } from "../kinds/abilities.ts";
import { CHARACTER } from "../kinds/character.ts";
import { MAGIC, type Magic } from "../kinds/effects.ts";

async function rollTraits(
  play: Play,
  cast: Spellcast,
  amount: string,
  towards: string,
): Promise<Magic["system"]["directed"]> {
  const directed = [];
  for (const trait of cast.traits) {
    const { total } = await play.roll("trait", diceOf(amount, scopeOf(cast)));
    directed.push({ trait, points: Math.max(0, Math.round(total)), towards });
  }
  return directed;
}

export const CHARM = definePart("directedTrait", {
  land: async (play, cast, _target, { amount }) => ({ directed: await rollTraits(play, cast, amount, cast.caster) }),

  /** On 1–3 the caster is charmed instead; on 4–6 the target gets the opposite trait. */
  async mishap(play, cast, caster, { amount }) {
    const [first = ""] = cast.targets;
    const target = play.find(CHARACTER, first);
    const { total: die } = await play.roll("mishap", "1d6", caster);
    const bearer = die > 3 && target ? target : caster;
    const directed =
      bearer === caster
        ? await rollTraits(play, cast, amount, first)
        : await rollTraits(play, { ...cast, traits: cast.traits.map(opposite) }, amount, caster.uuid);
    // It is nobody's spell, so its caster cannot simply end it.
    const magic = start(play, MAGIC, bearer, {
      name: cast.name,
      img: cast.img,
      seconds: HOUR,
      system: { directed, power: cast.cost },
    });
    play.line({
      die,
      text: say(bearer === caster ? "castlemourn.charm.rebounds" : "castlemourn.charm.sours", {
        name: play.name(bearer),
      }),
      detail: describeMagic(play, magic),
      tone: "harm",
      audience: [caster.uuid, bearer.uuid],
    });
  },
});
