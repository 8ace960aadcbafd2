import { emit, listen } from "./socket.ts";

/**
 * With no GM each player's tab saves its own actions, and two could spend one pool at once. So a tab draws a ticket and
 * asks the other players, and one with an earlier ticket answers only when it has finished (Ricart and Agrawala).
 */
const PATIENCE = 3000;

let lastTicket = 0;
let own: { ticket: number; done: Promise<unknown> } | undefined;
let heard: ((user: User.Implementation) => void) | undefined;

function leaveToGo(ticket: number): Promise<void> {
  const awaited = new Set(game.users.filter((user) => user.active && !user.isSelf).map(({ id }) => id));
  return new Promise((resolve) => {
    // A tab that is still loading, or has crashed, never answers.
    setTimeout(resolve, awaited.size && PATIENCE);
    heard = ({ id }) => {
      if (awaited.delete(id ?? "") && !awaited.size) resolve();
    };
    emit("mayI", { ticket });
  });
}

/** Does the work while no other player's tab is doing any. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const ticket = ++lastTicket;
  const done = leaveToGo(ticket).then(work);
  own = { ticket, done };
  return done;
}

export function joinQueue(): void {
  listen("mayI", (message, { id }) => {
    const ticket = Number(message.ticket) || 0;
    lastTicket = Math.max(lastTicket, ticket);
    const isFirst = own && (own.ticket - ticket || game.user.id.localeCompare(String(id), "en")) < 0;
    void Promise.allSettled([isFirst && own?.done]).then(() => {
      emit("goAhead", { to: id, ticket });
    });
  });
  listen("goAhead", ({ to, ticket }, sender) => {
    if (to === game.user.id && ticket === own?.ticket) heard?.(sender);
  });
}
