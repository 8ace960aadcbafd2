import { sumBy, windowed } from "es-toolkit";
import { CONST } from "../core/constants.ts";
import type { Point } from "../data/utils.ts";

interface Waypoint extends Point {
  elevation?: number;
}

const { EQUIDISTANT, EXACT } = CONST.GRID_DIAGONALS;

/** A square grid, or none. */
export class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  declare diagonals: number;

  constructor(config: object) {
    Object.assign(this, config);
    if (![EQUIDISTANT, EXACT].some((rule) => rule === this.diagonals)) {
      throw new Error(`The diagonal rule ${this.diagonals} is not on the practice table.`);
    }
  }

  get sizeX(): number {
    return this.size;
  }

  get sizeY(): number {
    return this.size;
  }

  get isGridless(): boolean {
    return this.type === CONST.GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return !this.isGridless;
  }

  getOffset({ x, y }: Point): { i: number; j: number } {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  getTopLeftPoint(point: Point): Point {
    const { i, j } = this.getOffset(point);
    return this.isGridless ? { x: point.x, y: point.y } : { x: j * this.size, y: i * this.size };
  }

  getCenterPoint(point: Point): Point {
    const { x, y } = this.getTopLeftPoint(point);
    return this.isGridless ? { x, y } : { x: x + this.size / 2, y: y + this.size / 2 };
  }

  measurePath(waypoints: Waypoint[]) {
    const axes = ({ x, y, elevation = 0 }: Waypoint) => [x / this.size, y / this.size, elevation / this.distance];
    const legs = windowed(waypoints.map(axes), 2).map(([from = [], to = []]) => {
      const gaps = (snap: (value: number) => number) =>
        to.map((end, axis) => Math.abs(snap(end) - snap(from[axis] ?? 0)));
      const [long = 0, middle = 0, short = 0] = gaps(Number).sort((a, b) => b - a);
      const euclidean = Math.hypot(long, middle, short);
      if (this.isGridless) return { length: euclidean, euclidean, spaces: 0 };
      const corners = this.diagonals === EXACT ? (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * short : 0;
      return { length: long + corners, euclidean, spaces: Math.max(...gaps(Math.floor)) };
    });
    const total = (key: "length" | "euclidean" | "spaces") => sumBy(legs, (leg) => leg[key]);
    return {
      distance: total("length") * this.distance,
      euclidean: total("euclidean") * this.distance,
      spaces: total("spaces"),
    };
  }
}
