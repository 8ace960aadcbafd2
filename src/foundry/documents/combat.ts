import { order } from "../../engine/action.ts";
import { is } from "../../engine/kind.ts";
import { INITIATIVES, turn } from "../../engine/turns.ts";
import { asWriter } from "../relay.ts";
import { snapshot } from "../source.ts";

export class SpiritAndRuneCombat extends Combat {
  protected override async _onStartTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onStartTurn(combatant, context);
    await this.#tick(combatant, "start", context.round);
  }

  protected override async _onEndTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onEndTurn(combatant, context);
    await this.#tick(combatant, "end", context.round);
  }

  async #tick({ actor, token }: Combatant.Implementation, at: "start" | "end", round: number): Promise<void> {
    if (actor) await asWriter(order(turn, { actor: actor.uuid, at, round }), { scene: token?.parent?.uuid ?? "" });
  }
}

export class SpiritAndRuneCombatant extends Combatant {
  protected override _getInitiativeFormula(): string {
    const world = snapshot();
    const actor = world.get(this.actor?.uuid ?? "");
    const rule = world.book.all(INITIATIVES).find(({ sort }) => is(sort, actor));
    return actor && rule ? rule.formula(world, actor) : super._getInitiativeFormula();
  }
}
