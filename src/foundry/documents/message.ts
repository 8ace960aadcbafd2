import { disarmed } from "../../engine/card-check.ts";
import { viewOf } from "../../engine/card-view.ts";
import { CARD, type Card } from "../../engine/card.ts";
import { is, type Doc } from "../../engine/kind.ts";
import { t } from "../language.ts";
import { plain } from "../plain.ts";
import { chatLog, live } from "../v14.ts";
import { me } from "../viewer.ts";

export class SpiritAndRuneMessage extends ChatMessage {
  /** Fills a card's element. The interface supplies it. */
  static drawCard: (card: Doc<Card>, content: HTMLElement) => Promise<void>;

  /** The ids of the questions that were on it before the latest update. */
  #asked = this.#questionIds();

  #questionIds(): string[] {
    const message = this._source as unknown as Doc;
    return is(CARD, message) ? message.system.questions.map(({ id }) => id) : [];
  }

  get card(): Doc<Card> | undefined {
    const message = plain(live(this));
    if (!is(CARD, message)) return undefined;
    return this.isAuthor || this.author?.isGM ? message : { ...message, system: disarmed(message.system) };
  }

  /** A card with nothing on it for this user is not in their log at all. */
  override get visible(): boolean {
    const { card } = this;
    return card ? viewOf(card.system, me()) !== undefined : super.visible;
  }

  override get isContentVisible(): boolean {
    return this.card ? this.visible : super.isContentVisible;
  }

  /** The GM's client writes every card, so its author says nothing about whose it is. */
  override get alias(): string {
    const { card } = this;
    if (!card) return super.alias;
    const asker = game.users.get(card.system.steps[0]?.user ?? "");
    // Only a GM's word is taken for who asked.
    return (this.author?.isGM ? asker : this.author)?.name ?? t("someone");
  }

  /** Foundry announces only new messages, and a question may be added to one that has long scrolled away. */
  protected override _onUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const { card } = this;
    const mine = card && viewOf(card.system, me())?.questions;
    if (mine?.some(({ id }) => !this.#asked.includes(id))) chatLog().notify(this);
    this.#asked = this.#questionIds();
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const { card } = this;
    const content = element.querySelector<HTMLElement>(".message-content");
    if (card && content) await SpiritAndRuneMessage.drawCard(card, content);
    return element;
  }
}
