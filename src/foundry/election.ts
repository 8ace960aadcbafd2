import { emit, listen } from "./socket.ts";

/** A GM can be logged in twice, so their tabs announce themselves and the oldest writes. */
const PATIENCE = 1000;

const rank = `${String(Date.now()).padStart(16, "0")} ${Math.random()}`;
const elders = new Set<string>();
let rollCall: Promise<boolean> | undefined;
let heardElder: (() => void) | undefined;

/** Asks who else is there, and resolves to whether an older tab answered. */
function callRoll(): Promise<boolean> {
  rollCall ??= new Promise<boolean>((resolve) => {
    const timer = setTimeout(() => {
      elders.clear();
      resolve(false);
    }, PATIENCE);
    heardElder = () => {
      clearTimeout(timer);
      resolve(true);
    };
    emit("rollCall", { rank });
  }).finally(() => (rollCall = undefined));
  return rollCall;
}

/** Whether this tab is the one that runs actions. An older tab that has crashed is found out by its silence. */
export async function isWriter(): Promise<boolean> {
  if (!game.user.isActiveGM) return false;
  return rollCall || elders.size ? !(await callRoll()) : true;
}

export function joinElection(): void {
  if (!game.user.isGM) return;
  const hear = (kind: string, then: (other: string) => void): void => {
    listen(kind, (message, sender) => {
      if (sender.isSelf) then(String(message.rank));
    });
  };
  const note = (other: string): void => {
    if (other >= rank) return;
    elders.add(other);
    heardElder?.();
  };
  hear("rollCall", (other) => {
    note(other);
    emit("present", { rank });
  });
  hear("present", note);
  hear("leaving", (other) => elders.delete(other));
  window.addEventListener("pagehide", () => {
    emit("leaving", { rank });
  });
  void callRoll();
}
