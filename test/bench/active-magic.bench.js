import { bench, describe } from "vitest";
import { overview } from "../../src/engine/overview.ts";
import { Glorantha } from "../rules/glorantha/support.js";

const EACH = 10;

async function worldOf(effects) {
  const game = new Glorantha();
  const caster = game.mortal("Caster");
  game.charm(caster, "protection");
  await game.cast(caster, "protection");
  const [spell] = game.effects(caster);
  for (let count = 0; count < effects / EACH; count++) {
    const bearer = game.mortal(`Bearer ${count}`);
    for (let held = 0; held < EACH; held++) game.source.store(`${bearer}.ActiveEffect.${game.source.newId()}`, spell);
  }
  return game;
}

for (const effects of [500, 5000]) {
  const game = await worldOf(effects);
  describe(`Active magic with ${effects} effects`, () => {
    bench("listed", () => void overview(game.world()));
    bench("filtered", () => void overview(game.world(), "protection bearer"));
  });
}
