import { debounce } from "es-toolkit";
import { order } from "../engine/action.ts";
import { catchUp } from "../engine/clock.ts";
import { isRunning, sweep } from "../engine/running.ts";
import { afterCombat } from "../engine/turns.ts";
import { settle } from "../engine/upkeep.ts";
import { say } from "../engine/words.ts";
import { changesOf } from "./changes.ts";
import { isCommitting } from "./commit.ts";
import { inform } from "./language.ts";
import { watchTokens } from "./moves.ts";
import { withContents } from "./plain.ts";
import { asWriter, requestOf } from "./relay.ts";
import { hooks, live, type Live } from "./v14.ts";
import { write } from "./writer.ts";

/** What the writer does when the world changes by other hands than the rules'. */

const edited = new Set<string>();

const followClock = (): Promise<void> => asWriter(order(catchUp, {}));

const settleEdits = debounce(() => {
  const settling = order(settle, { documents: [...edited] });
  edited.clear();
  void (game.users.activeGM ? asWriter(settling) : write(requestOf(settling), game.user));
}, 0);

function noteEdit(document: Live, ...rest: unknown[]): void {
  if (document.pack || isCommitting(document.uuid)) return;
  if (game.users.activeGM ? !game.user.isActiveGM : rest.at(-1) !== game.user.id) return;
  edited.add(document.uuid);
  settleEdits();
}

/** A bearer that is deleted takes its effects along, and their lights and summonings must go too. */
function sweepAfter(document: Live): void {
  for (const { uuid, system } of withContents(document).filter(isRunning)) {
    if (system.dependents.length) void asWriter(order(sweep, { effect: uuid, ...system }));
  }
}

export function watchWorld(): void {
  for (const hook of changesOf("Actor", "Item", "ActiveEffect")) hooks().on(hook, noteEdit);
  for (const hook of ["deleteActor", "deleteItem"]) hooks().on(hook, sweepAfter);
  hooks().on("deleteToken", ({ actor, actorLink }: TokenDocument.Implementation) => {
    if (actor && !actorLink) sweepAfter(live(actor));
  });
  watchTokens();
  hooks().on("updateWorldTime", (_: number, by: number) => {
    if (by < 0 && game.user.isGM) inform(say("clock.turnedBack"));
    void followClock();
  });
  // An undo may bring back a spell whose time has since run out.
  hooks().on("updateChatMessage", (_: unknown, changed: { system?: { undone?: boolean } }) => {
    if (changed.system?.undone) void followClock();
  });
  // The writer may be new, and time may have passed while there was none.
  hooks().on("userConnected", () => void followClock());
  hooks().on("deleteCombat", (combat: Combat.Implementation) => {
    if (combat.started) void asWriter(order(afterCombat, {}));
  });
  void followClock();
}
