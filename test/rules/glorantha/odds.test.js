import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { countOdds } from "../../support/count-odds.js";
import { Skirmish } from "./fighters.js";
import { Glorantha } from "./support.js";

test.each([
  ["tenth", { pow: 14, boost: 0, against: 10 }],
  ["doubles", { pow: 19, boost: 3, against: 17 }],
])("by the %s rule, Confuse is cast and lands as often as its dialog says", async (rule, { pow, boost, against }) => {
  const game = new Glorantha();
  game.source.settings.criticals = rule;
  const [caster, victim] = [game.mortal("Caster", { owner: "player1", pow }), game.mortal("Victim", { pow: against })];
  game.charm(caster, "confuse");
  const input = { actor: caster, spell: "confuse", targets: [victim], rollBoost: boost };
  const { figures } = game.form("glorantha.cast", input);
  const start = Object.entries(game.state());
  let [cast, landed] = [0, 0];
  for (const first of range(1, 101)) {
    for (const second of range(1, 101)) {
      game.source.restore(start, 0);
      const dice = [first, second];
      await game.act("glorantha.cast", input, { dice: () => dice.shift() });
      // A spell that is not cast is not resisted, so the second die would change nothing.
      if (dice.length) break;
      cast++;
      landed += game.running(victim).length;
    }
  }
  expect(figures).toMatchObject({ "to cast": `${cast / 100}%`, "to land": `${Math.round(landed / 100)}%` });
});

const CONTESTS = {
  roll: () => [{ ability: "rune.beast", against: "str" }, "to win", /Eunike wins/],
  attack: ({ sword }) => [{ weapon: sword }, "to hit", /A hit on Raider/],
  persuade: () => [{ ability: "cha" }, "to win", /DP/],
  spiritCombat: (game) => {
    const spirit = game.actor({ use: "spirits/ancestor", name: "Ghost", at: [1, 1] });
    return [{ targets: [spirit] }, "to win", /Eunike strikes/];
  },
};

test.each(Object.keys(CONTESTS))(
  "the odds in the dialog of %s are a count over both D100s",
  async (verb) => {
    const game = new Skirmish();
    const [own, label, won] = CONTESTS[verb](game);
    const [action, input] = [`glorantha.${verb}`, { actor: game.hero, targets: [game.foe], modifier: -45, ...own }];
    const stated = game.form(action, input).figures[label];
    // Damage is thrown after the contest is settled.
    const act = (die) => game.outcome(action, input, { dice: (sides) => (sides === 100 ? die(sides) : 1) });
    const hasWon = ({ play }) => play.lines.some(({ text }) => won.test(game.read(text)));
    expect(await countOdds(game, act, hasWon)).toBe(stated);
  },
  120_000,
);
