import { notifications } from "../apps/notifications.ts";

type Listener = (...args: never[]) => unknown;

interface Hooked {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

interface ErrorOptions {
  msg?: string;
  notify?: "error" | "warn" | "info" | null;
  log?: string | null;
  [key: string]: unknown;
}

const RETIRED: Record<string, string> = { renderChatMessage: "renderChatMessageHTML" };

const events: Record<string, Hooked[]> = {};
let lastId = 0;

function invoke({ hook, id, fn, once }: Hooked, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return fn(...(args as never[]));
  } catch (error) {
    const msg = `Error thrown in hooked function '${fn.name}' for hook '${hook}'`;
    if (hook === "error") console.error(msg, error);
    else Hooks.onError("Hooks.call", error, { msg, hook });
    return undefined;
  }
}

/** Listeners run in order and are never awaited; one that throws does not stop the rest. */
export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    const successor = RETIRED[hook];
    if (successor) throw new Error(`The hook ${hook} is deprecated: use ${successor}.`);
    (events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
    return lastId;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, fn: number | Listener): void {
    const index = events[hook]?.findIndex((entry) => entry.id === fn || entry.fn === fn) ?? -1;
    if (index >= 0) events[hook]?.splice(index, 1);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of [...(events[hook] ?? [])]) invoke(entry, args);
    return true;
  },

  /** Stops at the first listener that returns `false`. */
  call(hook: string, ...args: unknown[]): boolean {
    return [...(events[hook] ?? [])].every((entry) => invoke(entry, args) !== false);
  },

  /** Always logs, whatever `log` says, so that no failure escapes a test. */
  onError(location: string, cause: unknown, { msg, notify, ...data }: ErrorOptions = {}): void {
    const error = cause instanceof Error ? cause : new Error(String(cause));
    console.error(msg ?? location, error);
    if (notify) notifications[notify](msg ?? error.message, { console: false });
    Hooks.callAll("error", location, error, data);
  },
};
