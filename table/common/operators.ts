export const OPERATOR_IDENTIFIER = "__$OPERATOR$__";

/** A value in an update that says how to change a key, where a plain value would be merged. */
export class DataFieldOperator {
  readonly #value: unknown;

  constructor(value?: unknown) {
    this.#value = DataFieldOperator.get(value);
  }

  static create<T>(this: new (value?: unknown) => T, value?: unknown): T {
    return new this(value);
  }

  static get(value: unknown): unknown {
    return value instanceof DataFieldOperator ? value.#value : value;
  }

  toJSON(): object {
    const name = this instanceof ForcedDeletion ? "ForcedDeletion" : "ForcedReplacement";
    return { [OPERATOR_IDENTIFIER]: name, value: this.#value };
  }
}

export class ForcedDeletion extends DataFieldOperator {}

export class ForcedReplacement extends DataFieldOperator {}

/** Turns a serialised operator back into one, and leaves any other value alone. */
export function reconstructOperator(data: unknown): unknown {
  if (typeof data !== "object" || !data || !(OPERATOR_IDENTIFIER in data)) return data;
  if (data[OPERATOR_IDENTIFIER] === "ForcedDeletion") return new ForcedDeletion();
  return new ForcedReplacement(Reflect.get(data, "value"));
}
