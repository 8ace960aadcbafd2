import { defineAction } from "../../../engine/action.ts";
import { select } from "../../../engine/form.ts";
import type { Play } from "../../../engine/play.ts";
import { choice, group, ref, text } from "../../../engine/shape.ts";
import { HOUR, span } from "../../../engine/time.ts";
import { say, series, type Words } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { abilityOptions, bestAbility, chosenMundane, needRating, optionValue, rememberedAbility } from "./abilities.ts";
import { heal, healingFigures, needsContest, requireSpent } from "./healing.ts";
import { ABILITY, HERO, type Hero } from "./kinds.ts";
import { requireFree, rituals } from "./rituals.ts";
import type { Attempt } from "./sides.ts";
import { standing } from "./tracks.ts";

const WAYS = ["sleep", "meditation"] as const;

const RESTS = {
  sleep: { seconds: 6 * HOUR, img: "systems/spirit-and-rune/icons/spirit/night-sleep.svg" },
  meditation: { seconds: 3 * HOUR, img: "systems/spirit-and-rune/icons/spirit/meditation.svg" },
};

const wayName = (way: string): Words => say(`choices.heroquestRest.${way}`);

/** The ability named, or else the best of those marked as fit for resting. */
function attemptOf(world: World, hero: Hero, named: string): Attempt {
  const restful = world.within(ABILITY, hero).filter(({ system }) => system.restful);
  return { hero, ability: chosenMundane(world, hero, named, bestAbility(world, hero, restful)) };
}

const waking = rituals.rites.define({
  id: "rest",
  input: group({ ability: text() }),
  finish: (play: Play, hero: Hero, { ability }: { ability: string }) =>
    heal(play, { hero, ability: rememberedAbility(play, hero, ability) }, "personal"),
});

export const rest = defineAction({
  id: "heroquest.rest",
  input: { actor: ref(), way: choice("heroquestRest", WAYS), ability: text() },
  form(world, input) {
    const hero = world.need(HERO, input.actor);
    const attempt = attemptOf(world, hero, input.ability);
    const ways = WAYS.map((value) => ({ value, label: series([wayName(value), span(RESTS[value].seconds)]) }));
    const abilities = abilityOptions(world, hero, world.within(ABILITY, hero));
    return {
      title: say("heroquest.recovery.rest"),
      subtitle: series([world.name(hero), standing(hero.system.personal.value)]),
      img: RESTS[input.way].img,
      tone: "spirit",
      fields: [
        select("way", say("heroquest.recovery.way"), input.way, ways),
        needsContest(hero, "personal") &&
          select("ability", say("heroquest.recovery.ability"), optionValue(attempt.ability), abilities),
      ],
      figures: healingFigures(world, { ...attempt, at: world.now + RESTS[input.way].seconds }, "personal"),
      choices: [{ label: say("heroquest.recovery.begin") }],
    };
  },
  run(play, input) {
    const hero = play.need(HERO, input.actor);
    const { ability } = attemptOf(play, hero, input.ability);
    const [title, { seconds, img }] = [wayName(input.way), RESTS[input.way]];
    play.begin({ of: hero.uuid, title, subtitle: play.name(hero), img, tone: "spirit" });
    needRating(play, hero, ability);
    requireSpent(play, hero, "personal");
    requireFree(play, hero);
    rituals.begin(play, hero, waking, {
      name: play.text(title),
      img,
      seconds,
      input: { ability: optionValue(ability) },
    });
  },
});

export const RESTING = [rest, waking];
