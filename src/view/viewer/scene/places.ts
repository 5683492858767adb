import { CELL_UNITS, type Cell, type ChartData, type Point, type Size } from './data';
import { unpackChanges } from './unpack';

/** Where the window's cells lie. Lengths are in widths of a cell, from the picture's top left corner. */
export interface Places {
  readonly width: number;
  readonly height: number;
  centreOf(cell: Cell): Point;
  /** The cell that covers the point. */
  cellAt(point: Point): Cell | null;
  nearestTo(point: Point): Cell;
  /** Where an arrow key leads. Every cell can be reached so. */
  neighbourOf(cell: Cell, down: number, across: number): Cell | null;
  /** Visits the cells that overlap a rectangle, with their top left corners. */
  forEachWithin(from: Point, to: Point, visit: (index: number, x: number, y: number) => void): void;
}

export class GridPlaces implements Places {
  readonly width: number;
  readonly height: number;

  constructor({ rows, columns }: Size) {
    this.width = columns;
    this.height = rows;
  }

  centreOf({ row, column }: Cell): Point {
    return { x: column + 0.5, y: row + 0.5 };
  }

  cellAt({ x, y }: Point): Cell | null {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? this.nearestTo({ x, y }) : null;
  }

  nearestTo({ x, y }: Point): Cell {
    return { row: Math.min(Math.floor(y), this.height - 1), column: Math.min(Math.floor(x), this.width - 1) };
  }

  neighbourOf({ row, column }: Cell, down: number, across: number): Cell | null {
    return this.cellAt({ x: column + across, y: row + down });
  }

  forEachWithin(from: Point, to: Point, visit: (index: number, x: number, y: number) => void): void {
    const [right, bottom] = [Math.min(this.width, to.x), Math.min(this.height, to.y)];
    for (let y = Math.max(0, Math.floor(from.y)); y < bottom; ++y) {
      for (let x = Math.max(0, Math.floor(from.x)); x < right; ++x) visit(y * this.width + x, x, y);
    }
  }
}

/** From a cell's centre: as far as its corners, which also lets a finger just miss a round one. */
const GRASP = 0.72;

interface PlacedCell extends Cell, Point {}

/** The cells of a toy, a hexagon or a graph. Each row holds its cells from column 0 on. */
export class ChartPlaces implements Places {
  readonly width: number;
  readonly height: number;
  readonly #rows: PlacedCell[][];
  readonly #all: PlacedCell[];
  readonly #columns: number;

  constructor({ width, height, count, cells, xs, ys }: ChartData, { rows, columns }: Size) {
    const [across, down] = [unpackChanges(xs, count), unpackChanges(ys, count)];
    this.width = width / CELL_UNITS;
    this.height = height / CELL_UNITS;
    this.#columns = columns;
    this.#all = Array.from(unpackChanges(cells, count), (index, at) => ({
      row: Math.floor(index / columns),
      column: index % columns,
      x: across[at] / CELL_UNITS,
      y: down[at] / CELL_UNITS,
    }));
    this.#rows = Array.from({ length: rows }, () => []);
    for (const cell of this.#all) this.#rows[cell.row].push(cell);
  }

  /** A blank lies off the picture. */
  centreOf({ row, column }: Cell): Point {
    return this.#rows[row]?.[column] ?? { x: -1, y: -1 };
  }

  cellAt(point: Point): Cell | null {
    const nearest = this.nearestTo(point);
    const { x, y } = this.centreOf(nearest);
    return Math.hypot(x - point.x, y - point.y) <= GRASP ? nearest : null;
  }

  nearestTo(point: Point, among = this.#all): Cell {
    const squaredDistance = ({ x, y }: Point): number => (x - point.x) ** 2 + (y - point.y) ** 2;
    const nearer = (best: PlacedCell, other: PlacedCell): PlacedCell =>
      (squaredDistance(other) < squaredDistance(best) ? other : best);
    const { row, column } = among.reduce(nearer, among[0] ?? { row: 0, column: 0 });
    return { row, column };
  }

  neighbourOf(cell: Cell, down: number, across: number): Cell | null {
    const row = this.#rows[cell.row + down] ?? [];
    if (down !== 0) return row.length > 0 ? this.nearestTo(this.centreOf(cell), row) : null;
    return cell.column + across in row ? { row: cell.row, column: cell.column + across } : null;
  }

  forEachWithin(from: Point, to: Point, visit: (index: number, x: number, y: number) => void): void {
    for (const { row, column, x, y } of this.#all) {
      const isInside = x + GRASP > from.x && x - GRASP < to.x && y + GRASP > from.y && y - GRASP < to.y;
      if (isInside) visit(row * this.#columns + column, x - 0.5, y - 0.5);
    }
  }
}
