import type { Cell, Point } from '../scene/data';
import type { Layout } from '../scene/layout';

/** The part of the window that the canvas shows at one instant. Lengths are the screen's pixels. */
export class View {
  /** The corners of what is in sight, in widths of a cell. */
  readonly from: Point;
  readonly to: Point;
  /** For each cell in sight: its index, and its corner. */
  #inSight: [index: number, x: number, y: number][] | null = null;

  /**
   * @param corner Of the window.
   * @param cell A cell's side.
   * @param inset The room that the rulers take, left of and above the cells.
   * @param ratio How many of the screen's pixels make a CSS one.
   */
  constructor(readonly layout: Layout, readonly corner: Point, readonly cell: number, readonly inset: Point,
    readonly width: number, readonly height: number, readonly ratio: number) {
    const { places } = layout;
    this.from = { x: Math.max(0, (inset.x - corner.x) / cell), y: Math.max(0, (inset.y - corner.y) / cell) };
    this.to = {
      x: Math.min(places.width, (width - corner.x) / cell),
      y: Math.min(places.height, (height - corner.y) / cell),
    };
  }

  /** The top left of the cells in sight. */
  get start(): Point {
    return { x: Math.max(this.corner.x, this.inset.x), y: Math.max(this.corner.y, this.inset.y) };
  }

  shows(cell: Cell): boolean {
    const { x, y } = this.layout.places.centreOf(cell);
    return x + 0.5 > this.from.x && x - 0.5 < this.to.x && y + 0.5 > this.from.y && y - 0.5 < this.to.y;
  }

  centreOf(cell: Cell): Point {
    const { x, y } = this.layout.places.centreOf(cell);
    return { x: this.corner.x + x * this.cell, y: this.corner.y + y * this.cell };
  }

  /** Gives each cell in sight, with its corner on a whole pixel. */
  forEachCell(visit: (index: number, x: number, y: number) => void): void {
    const { corner, cell } = this;
    if (!this.#inSight) {
      const found = (this.#inSight = [] as [number, number, number][]);
      this.layout.places.forEachWithin(this.from, this.to, (index, x, y) =>
        found.push([index, Math.round(corner.x + x * cell), Math.round(corner.y + y * cell)]));
    }
    for (const [index, x, y] of this.#inSight) visit(index, x, y);
  }
}
