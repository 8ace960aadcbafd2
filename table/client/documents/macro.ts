import type { Data } from "../../common/objects.ts";
import { CONST } from "../core/constants.ts";
import { StringField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { ChatMessage } from "./chat-message.ts";
import { ForeignDocumentField, imageField, listed } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { User } from "./user.ts";
import { session, view, world } from "./world.ts";

const AsyncFunction = (async () => {}).constructor as new (
  ...source: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro";

  declare author: User | null;
  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      type: new StringField({ required: true, choices: Object.values(CONST.MACRO_TYPES), initial: "chat" }),
      author: new ForeignDocumentField("User", { initial: () => session.userId }),
      img: imageField("icons/svg/dice-target.svg"),
      scope: new StringField({ required: true, initial: "global" }),
      command: new StringField({ required: true }),
    };
  }

  get isAuthor(): boolean {
    return this.author === world.user;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You may not run the macro ${this.name}.`);
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ content: this.command, speaker });
    const given = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token: view.controlled()[0] ?? null,
      character: world.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(given), `{${this.command}\n}`).apply(this, Object.values(given));
  }
}
