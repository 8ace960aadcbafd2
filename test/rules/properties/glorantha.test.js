import { GLORANTHA } from "../../../src/rulesets/glorantha/index.ts";
import { holdsFor } from "./holds.js";

function limits(game, actors) {
  for (const { system } of actors.flatMap((actor) => game.world().children(actor, "Item"))) {
    if (system.spent > Math.max(system.level, system.baseLevel)) throw new Error(`${system.identifier} is overspent.`);
    const { mp, characteristics } = system.spirit ?? {};
    if (mp?.value > characteristics?.pow) throw new Error("A bound spirit has more MP than POW.");
  }
}

holdsFor("glorantha", GLORANTHA, {
  mayGoNegative: ["system.hp.value"],
  limits,
  inPlainSight: ["gloranthaSkill", "gloranthaWeapon"],
  // A spirit goes into a player's binding under its name.
  unveiled: ["uuid:spirits/ancestor", "uuid:spirits/fox-spirit", "uuid:spirits/healing-spirit"],
  reaches: ["glorantha.cast", "glorantha.roll"],
});
