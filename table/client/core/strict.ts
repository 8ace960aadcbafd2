/** Names that the language, debuggers and test runners probe on any object. */
const PROBES = new Set(["then", "toJSON", "constructor", "nodeType", "asymmetricMatch", "$$typeof"]);

/** Wraps a namespace so that reading a member it lacks throws by name. Members may still be added. */
export function strict<T extends object>(name: string, target: T): T {
  return new Proxy(target, {
    get(object, key) {
      if (typeof key === "symbol" || key in object || PROBES.has(key)) return Reflect.get(object, key);
      throw new Error(`${name}.${key} is not on the practice table.`);
    },
  });
}
