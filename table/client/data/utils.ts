import { clamp, escape, isEqual, Semaphore as Permits } from "es-toolkit";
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

/** Positive if C is to the left of AB as the map shows it, where y runs down. */
export function orient2dFast(a: Point, b: Point, c: Point): number {
  return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y);
}

const along = (a: Point, b: Point, t: number): Point => ({ x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) });

/** Touching counts as crossing; lying along the same line does not. `t0` is how far along AB they meet. */
export function lineSegmentIntersection(a: Point, b: Point, c: Point, d: Point): (Point & { t0: number }) | null {
  const [start, end] = [orient2dFast(c, d, a), orient2dFast(c, d, b)];
  if (start === end || start * end > 0 || orient2dFast(a, b, c) * orient2dFast(a, b, d) > 0) return null;
  const t0 = start / (start - end);
  return { ...along(a, b, t0), t0 };
}

export function closestPointToSegment(c: Point, a: Point, b: Point): Point {
  const [across, down] = [b.x - a.x, b.y - a.y];
  return along(a, b, clamp(((c.x - a.x) * across + (c.y - a.y) * down) / (across ** 2 + down ** 2), 0, 1));
}

export const debouncedReload = debounce(() => {
  location.reload();
}, 250);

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
