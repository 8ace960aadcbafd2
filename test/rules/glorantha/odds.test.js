import { range } from "es-toolkit";
import { expect, test } from "vitest";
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
