import { Glorantha } from "./support.js";

/** A ford with a player's swordswoman (sword 60%, 12 HP), her ally, and the GM's raider (dodge 20%, 10 HP). */
export class Skirmish extends Glorantha {
  constructor() {
    super();
    const scores = { con: 12, siz: 12, pow: 16, cha: 18 };
    this.hero = this.mortal("Eunike", {
      owner: "player1",
      at: [0, 0],
      ...scores,
      system: { runes: { beast: 70, harmony: 70 } },
    });
    this.ally = this.mortal("Alkaios", { owner: "player2", at: [0, 1] });
    this.foe = this.mortal("Raider", { at: [1, 0] });
    this.item(this.hero, { use: "skills/sword", system: { training: 40 } });
    this.sword = this.item(this.hero, { use: "weapons/broadsword" });
  }

  attack = (dice, input = {}, options = {}) =>
    this.act(
      "glorantha.attack",
      { actor: this.hero, weapon: this.sword, targets: [this.foe], ...input },
      { dice, ...options },
    );

  /** The raider's bare-handed attack on the hero: 20%, 1D3. */
  punch = (dice, input = {}) =>
    this.attack(dice, { actor: this.foe, weapon: "unarmed", targets: [this.hero], ...input });

  roll = (actor, ability, dice, input = {}, options = {}) =>
    this.act("glorantha.roll", { actor, ability, ...input }, { dice, ...options });

  /** The chance in the roll's dialog. */
  chance = (actor, ability) => this.form("glorantha.roll", { actor, ability }).figures["to succeed"];

  /** The hero gains the compendium's spell and casts it. */
  spell(slug, system = {}, input = {}, options = {}) {
    const charm = this.charm(this.hero, slug, system);
    this.edit(this.hero, { "system.characteristics.cha": 99 });
    return this.cast(this.hero, slug, { level: this.system(charm).spirit.characteristics.pow, ...input }, options);
  }

  wound = (actor, points, input = {}) => this.act("glorantha.wound", { actor, points, ...input });
  injuries = (actor) => Object.values(this.system(actor).injuries);
}
