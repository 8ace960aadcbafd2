import { expect, test } from "vitest";
import { countOdds } from "../../support/count-odds.js";
import { Levar } from "./support.js";

/** Each gives an action's input and a way to tell that it worked. */
const DEEDS = {
  cast: (game, actor, target) => [
    { spell: game.spell(actor, "paralyze"), target },
    () => game.running(target).length > 0,
  ],
  spiritCombat(game, actor, target) {
    const spirit = game.servant(actor, "combat");
    return [{ spirit, target }, () => game.pm(spirit) === 3];
  },
  attack: (game, actor, target) => [
    { weapon: game.item(actor, { use: "levar-things/sword", system: { damage: "1" } }), target },
    () => game.system(target).hits.value < 6,
  ],
  roll: (game, actor) => [
    { skill: game.item(actor, { use: "levar-things/read-teutan" }) },
    (card) => game.page(card).includes("Success"),
  ],
  readTome(game, actor) {
    game.item(actor, { use: "levar-things/read-teutan" });
    const tome = game.item(actor, { use: "levar-things/tome-of-dispel", system: { writtenIn: "Teutan" } });
    return [{ tome }, () => !!game.named(actor, "Dispel")];
  },
};

function setUp(verb, spirit) {
  const game = new Levar();
  const actor = game.mortal("Mage", { owner: "player1" });
  const [input, won] = DEEDS[verb](game, actor, game.mortal("Foe", { spirit }));
  return { game, action: `levar.${verb}`, input: { actor, ...input }, won };
}

const CASES = Object.keys(DEEDS).flatMap((verb) =>
  [
    [5, 0],
    [30, 0],
    [2, -4],
    [1, 20],
  ].map((rest) => [verb, ...rest]),
);

test.each(CASES)("the odds of %s against Spirit %i at %i are a count over the d20", async (verb, spirit, modifier) => {
  const { game, action, input, won } = setUp(verb, spirit);
  const shown = Object.values(game.form(action, { ...input, modifier }).figures).at(-1);
  expect(shown).toBe(await countOdds(game, (dice) => game.act(action, { ...input, modifier }, { dice }), won));
});

test.each(Object.keys(DEEDS))("only the GM adds a modifier to %s", async (verb) => {
  const { game, action, input } = setUp(verb, 5);
  expect(await game.refusal(action, { ...input, modifier: 1 }, { as: "player1" })).toBe(
    "Only the GM can add a modifier.",
  );
});
