import { type Data, deepClone } from "../../common/objects.ts";
import type { SettingChange } from "../../common/protocol.ts";
import { ask, socket, traffic, whileWriting } from "./connection.ts";

type Listener = (key: string, value: unknown, options: Data, userId: string) => void;

const values: Data = {};
const listeners: Listener[] = [];

/** Stored values by `<namespace>.<key>`. The clock is `core.time`. */
export const worldSettings = {
  get: (key: string): unknown => deepClone(values[key]),

  async set(key: string, value: unknown, options: object = {}): Promise<void> {
    traffic.batches++;
    await whileWriting(() => ask("setSetting", { key, value, options }));
  },

  /** Runs in every tab, the writer's too, once a value has changed. */
  onChange(listener: Listener): void {
    listeners.push(listener);
  },
};

export function loadSettings(stored: Data): void {
  Object.assign(values, stored);
  socket.on("settingChanged", ({ key, value, options }: SettingChange, userId: string) => {
    if (JSON.stringify(values[key]) === JSON.stringify(value)) return;
    values[key] = value;
    for (const listener of listeners) listener(key, deepClone(value), options, userId);
  });
}
