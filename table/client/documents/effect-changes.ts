import { type Data, getProperty, setProperty } from "../../common/objects.ts";
import { SchemaField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority?: number | null;
}

type Operation<T> = Record<string, (current: T, delta: T) => T>;

const override = <T>(_: T, delta: T) => delta;

const ON_NUMBERS: Operation<number> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  upgrade: Math.max,
  downgrade: Math.min,
  override,
};

const ON_BOOLEANS: Operation<boolean> = {
  add: (a, b) => a || b,
  upgrade: (a, b) => a || b,
  multiply: (a, b) => a && b,
  downgrade: (a, b) => a && b,
  override,
};

const ON_TEXT: Operation<string> = { add: (a, b) => a + b, subtract: (a, b) => a.replace(b, ""), override };

const ON_LISTS: Operation<unknown[]> = {
  add: (a, b) => [...a, ...b],
  subtract: (a, b) => a.filter((one) => !b.includes(one)),
  override,
};

function combine(current: unknown, { type, value }: EffectChange): unknown {
  if (typeof current === "number") return ON_NUMBERS[type]?.(current, Number(value));
  if (typeof current === "boolean") return ON_BOOLEANS[type]?.(current, String(value) === "true");
  if (typeof current === "string") return ON_TEXT[type]?.(current, String(value));
  if (current instanceof Set || Array.isArray(current)) return ON_LISTS[type]?.([...current], [value].flat());
  return type === "override" || (type === "add" && (current ?? null) === null) ? value : undefined;
}

/** An effect may add a key to a plain object. In a schema, an unknown key is a mistake. */
function isOpen(target: DataModel, key: string): boolean {
  const above = key.split(".").slice(0, -1).join(".");
  if (!above) return false;
  const holder = getProperty(target, above);
  if (holder === undefined) return isOpen(target, above);
  return !(holder instanceof DataModel || target.getFieldForProperty(above) instanceof SchemaField);
}

/** Changes prepared data. A key with a field is cleaned by it, so a bonus cannot pass the field's `max`. */
export function applyChange(target: DataModel, change: EffectChange): Data {
  const { key, type } = change;
  const field = target.getFieldForProperty(key);
  const current = getProperty(target, key);
  if (!field && current === undefined && !isOpen(target, key)) {
    console.error(`An effect changes ${key}, which the document does not have.`);
    return {};
  }
  const combined = combine(current, change);
  if (combined === undefined || Number.isNaN(combined)) {
    console.error(`An effect cannot ${type} ${JSON.stringify(change.value)} at ${key} on the practice table.`);
    return {};
  }
  const plain = current instanceof Set ? new Set(combined as unknown[]) : combined;
  const value = field ? field.initialize(field.clean(combined), target) : plain;
  setProperty(target, key, value);
  return { [key]: value };
}
