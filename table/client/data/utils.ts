import { escape, isEqual, Semaphore as Permits } from "es-toolkit";
import { type Data, deepClone, expandObject, isData, throughJSON } from "../../common/objects.ts";
import { DataFieldOperator, ForcedDeletion } from "../../common/operators.ts";

export {
  deepClone,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  randomID,
  setProperty,
} from "../../common/objects.ts";
export { Collection } from "./collection.ts";

export const equals = isEqual;
export const duplicate = throughJSON;
export const escapeHTML = (value: unknown): string => escape(String(value));

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return !value.size;
  if (Array.isArray(value) || isData(value)) return !Object.keys(value).length;
  return value === undefined || value === null;
}

type MergeOptions = Partial<
  Record<"insertKeys" | "insertValues" | "overwrite" | "recursive" | "inplace" | "applyOperators", boolean>
>;

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T {
  const {
    insertKeys = true,
    insertValues = true,
    overwrite = true,
    recursive = true,
    inplace = true,
    applyOperators,
  } = options;
  if ("performDeletions" in options) throw new Error("performDeletions is deprecated: use applyOperators.");
  const target = (inplace ? original : deepClone(original)) as Data;
  for (const [key, value] of Object.entries(expandObject(other as Data))) {
    const current = target[key];
    if (applyOperators && value instanceof ForcedDeletion) Reflect.deleteProperty(target, key);
    else if (recursive && isData(current) && isData(value))
      mergeObject(current, value, { ...options, insertKeys: insertValues, inplace: true });
    else if (key in target ? overwrite : insertKeys)
      target[key] = applyOperators ? DataFieldOperator.get(value) : value;
  }
  return target as T;
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortKey?: string;
  sortBefore?: boolean;
}

const SORT_DENSITY = 100_000;

/** The updates that put `source` beside `target`: one if there is room between its neighbours, or else one for each. */
export function performIntegerSort<T extends object>(
  source: T,
  { target, siblings = [], sortKey = "sort", sortBefore }: SortOptions<T> = {},
) {
  const rank = (entry: T) => Number(Reflect.get(entry, sortKey));
  const order = siblings.filter((entry) => entry !== source).sort((a, b) => rank(a) - rank(b));
  const before = sortBefore ?? (!!target && rank(source) > rank(target));
  const at = target && order.includes(target) ? order.indexOf(target) + (before ? 0 : 1) : order.length;
  const [low, high] = [order[at - 1], order[at]];
  const floor = low ? rank(low) : high ? rank(high) - 2 * SORT_DENSITY : 0;
  const ceiling = high ? rank(high) : floor + 2 * SORT_DENSITY;
  if (ceiling - floor > 1) return [{ target: source, update: { [sortKey]: Math.round((floor + ceiling) / 2) } }];
  return order
    .toSpliced(at, 0, source)
    .map((entry, index) => ({ target: entry, update: { [sortKey]: (index + 1) * SORT_DENSITY } }));
}

export interface Point {
  x: number;
  y: number;
}

/** Touching counts as crossing; lying along the same line does not. */
export function lineSegmentIntersects(a: Point, b: Point, c: Point, d: Point): boolean {
  const side = (p: Point, q: Point, r: Point) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  return side(a, b, c) !== side(a, b, d) && side(c, d, a) * side(c, d, b) <= 0;
}

export class Semaphore {
  readonly #permits: Permits;

  constructor(max = 1) {
    this.#permits = new Permits(max);
  }

  async add<A extends unknown[], T>(task: (...args: A) => T, ...args: A): Promise<Awaited<T>> {
    await this.#permits.acquire();
    try {
      return await task(...args);
    } finally {
      this.#permits.release();
    }
  }
}
