import { Roll } from "../core/roll.ts";
import { BooleanField, DocumentIdField, NumberField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { documentConfig } from "./config.ts";
import { identity, imageField, numberField, statsField, typed } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { session, world } from "./world.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare readonly parent: Combat;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: new StringField(),
      img: imageField(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
      roundJoined: numberField(1, { integer: true, positive: true }),
      _stats: statsField(),
    };
  }

  get combat(): Combat {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (world.scenes.get(this.sceneId) ?? this.parent.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? world.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return world.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has("dead");
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = world.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= (this.token ?? this.actor)?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  _getInitiativeFormula(): string {
    const formula = documentConfig.Combat.initiative.formula ?? session.manifest.initiative;
    if (!formula) throw new Error("The system has no initiative formula.");
    return formula;
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return new Roll(formula ?? this._getInitiativeFormula(), { ...this.actor?.getRollData() });
  }

  async rollInitiative(formula?: string): Promise<this | undefined> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
