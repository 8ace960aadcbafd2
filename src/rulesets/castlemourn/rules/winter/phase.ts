import { defineAction, order } from "../../../../engine/action.ts";
import { pass } from "../../../../engine/clock.ts";
import { baseOf } from "../../../../engine/figures.ts";
import { optionsOf, select, stepper } from "../../../../engine/form.ts";
import type { Play } from "../../../../engine/play.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { choice, fill, flag, int, ref } from "../../../../engine/shape.ts";
import { GM_ONLY, say, signed } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { season, years } from "../core/calendar.ts";
import { pathOf } from "../core/ratings.ts";
import { ABILITY_SET, abilityName, HIGHEST_RANK, TALENTS } from "../kinds/abilities.ts";
import { CHARACTER, WINTER, type Character } from "../kinds/character.ts";

const img = "systems/spirit-and-rune/icons/spirit/snowflake-1.svg";
const MOST_POINTS = 20;

export function isWinter({ now }: World, { system: { winter } }: Character): boolean {
  return winter.ends !== null && now < winter.ends;
}

export function requireWinter(play: Play, actor: Character): void {
  play.require(isWinter(play, actor), "castlemourn.winter.notWinter");
}

function hadWinter({ source, now }: World, { system: { winter } }: Character): boolean {
  return winter.began !== null && now < source.newYearAfter(winter.began);
}

const isMagician = ({ system: { skills } }: Character): boolean => skills.sight + skills.crownTongue > 0;

function beginWinterCard(play: Play): void {
  const head = { title: say("castlemourn.winter.title"), img, tone: "spirit" } as const;
  play.begin({ ...head, of: "", veiled: head });
}

/** Opens the Winter Phase, for a season, to every magician who has not had this year's. */
export const startWinter = defineAction({
  id: "castlemourn.startWinter",
  input: {},
  by: "gm",
  run(play) {
    beginWinterCard(play);
    const magicians = play.every(CHARACTER).filter(isMagician);
    if (!magicians.length) refuse("castlemourn.winter.noMagicians");
    const due = magicians.filter((actor) => !hadWinter(play, actor));
    play.require(due.length > 0, "castlemourn.winter.onceAYear");
    const winter = fill(WINTER, { began: play.now, ends: play.now + season(play) });
    for (const actor of due.length ? due : magicians) play.set(actor, "system.winter", winter);
    play.line({
      text: say("castlemourn.winter.begins"),
      detail: say("castlemourn.winter.doings"),
      audience: "everyone",
    });
    const passing = (key: string, seconds: number) => ({
      label: say(key),
      order: order(pass, { seconds: Math.ceil(seconds) }),
    });
    play.line({
      text: say("castlemourn.winter.whenDone"),
      audience: GM_ONLY,
      buttons: [
        passing("castlemourn.winter.passSeason", season(play)),
        passing("castlemourn.winter.passYear", years(play, 1)),
      ],
    });
  },
});

export const endWinter = defineAction({
  id: "castlemourn.endWinter",
  input: {},
  by: "gm",
  run(play) {
    beginWinterCard(play);
    const wintering = play.every(CHARACTER).filter((actor) => isWinter(play, actor));
    if (!wintering.length) refuse("castlemourn.winter.notWinter");
    for (const actor of wintering) play.set(actor, "system.winter.ends", play.now);
    play.line({ text: say("castlemourn.winter.over"), audience: "everyone" });
  },
});

const TRAINED = ["other", ...TALENTS] as const;

/** Records the winter's training, on which research depends. How many points it gives is the parent game's rule. */
export const train = defineAction({
  id: "castlemourn.train",
  input: { actor: ref(), talent: choice(ABILITY_SET, TRAINED), points: int(1, 1, MOST_POINTS), split: flag() },
  form: (world, { actor, talent, points, split }) => ({
    title: say("castlemourn.train.title"),
    subtitle: world.name(actor),
    img,
    fields: [
      select("talent", say("castlemourn.train.talent"), talent, optionsOf(ABILITY_SET, TRAINED)),
      talent !== "other" && stepper("points", say("castlemourn.train.points"), points, 1, MOST_POINTS),
      talent !== "other" && {
        control: "flag",
        name: "split",
        label: say("castlemourn.train.split"),
        hint: say("castlemourn.train.splitHint"),
        value: split,
      },
    ],
    choices: [{ label: say("castlemourn.train.train") }],
  }),
  run(play, { actor: uuid, talent, points, split }) {
    const actor = play.need(CHARACTER, uuid);
    const name = play.name(actor);
    play.begin({ of: uuid, title: say("castlemourn.train.title"), subtitle: name, img });
    requireWinter(play, actor);
    play.require(actor.system.winter.training === "none", "castlemourn.train.done", { name });
    play.require(!actor.system.winter.forwentTraining, "castlemourn.train.forgone", { name });
    if (talent !== "other" && baseOf(play, actor, pathOf(talent)) + points > HIGHEST_RANK)
      refuse("castlemourn.train.tooHigh", { most: HIGHEST_RANK });
    play.set(actor, "system.winter.training", split ? "other" : talent);
    const gained = talent === "other" ? "" : signed(play.add(actor, pathOf(talent), points));
    play.line({ text: say("castlemourn.train.trains", { name, talent: abilityName(talent) }), aside: gained });
  },
});
