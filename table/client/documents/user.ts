import { getProperty } from "../../common/objects.ts";
import { ForcedDeletion } from "../../common/operators.ts";
import { CONST } from "../core/constants.ts";
import { ColorField, ObjectField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import type { Actor } from "./actor.ts";
import { choiceField, ForeignDocumentField, identity, imageField, nameField } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { Macro } from "./macro.ts";
import { type Placeable, session, world } from "./world.ts";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

class UserTargets extends Set<Placeable> {
  get ids(): string[] {
    return [...this].map(({ document }) => document.id);
  }

  first(): Placeable | undefined {
    return [...this][0];
  }
}

export class User extends Document {
  static override documentName = "User";

  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<number, string>;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: nameField(),
      role: choiceField(CONST.USER_ROLES, CONST.USER_ROLES.PLAYER),
      avatar: imageField(CONST.DEFAULT_TOKEN),
      character: new ForeignDocumentField("Actor"),
      color: new ColorField(),
      hotbar: new ObjectField(),
    };
  }

  get active(): boolean {
    return session.activeUsers.has(this.id);
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isActiveGM(): boolean {
    return world.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  hasRole(role: string | number): boolean {
    return this.role >= Number(typeof role === "string" ? getProperty(CONST.USER_ROLES, role) : role);
  }

  can(permission: string): boolean {
    return this.isGM || ["MACRO_SCRIPT", "MESSAGE_WHISPER", "QUERY_USER"].includes(permission);
  }

  override getUserLevel(user: User = world.user): number {
    return user === this ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    return HOTBAR_SLOTS.slice(page * 10 - 10, page * 10).map((slot) => ({
      slot,
      macro: world.macros.get(this.hotbar[slot]) ?? null,
    }));
  }

  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number } = {},
  ) {
    const place = Number(slot) || HOTBAR_SLOTS.find((free) => !this.hotbar[free]);
    if (!place || !HOTBAR_SLOTS.includes(place)) throw new Error("There is no such hotbar slot.");
    const swapped = fromSlot ? { [fromSlot]: this.hotbar[place] ?? new ForcedDeletion() } : {};
    return this.update({ hotbar: { ...swapped, [place]: macro?.id ?? new ForcedDeletion() } });
  }
}
