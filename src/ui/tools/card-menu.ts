import { order } from "../../engine/action.ts";
import { CARD, type Card, type Order } from "../../engine/card.ts";
import type { Doc } from "../../engine/kind.ts";
import { askUndo, undo, undoButton } from "../../engine/undo.ts";
import { uuidIn } from "../../engine/uuid.ts";
import { allWaiting, answerAll } from "../../engine/waiting.ts";
import type { World } from "../../engine/world.ts";
import { fullKey } from "../../foundry/language.ts";
import { snapshot } from "../../foundry/source.ts";
import { hooks } from "../../foundry/v14.ts";
import type { MenuEntry } from "../applications.ts";
import { issue } from "../orders.ts";

type Offer = (world: World, card: Doc<Card>) => Order | undefined;

function entry(key: string, icon: string, offer: Offer): MenuEntry {
  const orderFor = (row: HTMLElement): Order | undefined => {
    const world = snapshot();
    const card = world.find(CARD, uuidIn("", CARD.documentName, row.dataset.messageId ?? ""));
    return card && offer(world, card);
  };
  return {
    label: fullKey(key),
    icon: `fa-solid ${icon}`,
    visible: (row) => orderFor(row) !== undefined,
    onClick(_event, row) {
      const given = orderFor(row);
      return given && issue(given);
    },
  };
}

const undoing =
  ({ id }: { id: string }): Offer =>
  (world, card) => {
    const button = undoButton(world, card);
    return button?.order.action === id ? button.order : undefined;
  };

/** Only one's own action, as a card's input can name what its other readers may not know. */
const again: Offer = ({ viewer }, { system: { steps }, author }) => {
  const [first] = steps;
  const trusted = author === viewer.id || game.users.get(String(author))?.isGM;
  const input = (first?.input ?? {}) as Order["input"];
  return trusted && first?.user === viewer.id && "actor" in input && first.action.includes(".")
    ? { action: first.action, input }
    : undefined;
};

const answering: Offer = (world) => (world.viewer.isGM && allWaiting(world).length ? order(answerAll, {}) : undefined);

export function offerCardMenus(): void {
  hooks().on("getChatMessageContextOptions", (_log: unknown, entries: MenuEntry[]) => {
    entries.push(
      entry("card.undo", "fa-rotate-left", undoing(undo)),
      entry("card.askUndo", "fa-rotate-left", undoing(askUndo)),
      entry("tools.again", "fa-repeat", again),
      entry("tools.answerAll", "fa-forward", answering),
    );
  });
}
