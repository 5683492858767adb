import { inWindow, scene } from './scene.js';

/** @typedef {import('./scene.js').Cell} Cell */
/** @typedef {{x: number, y: number}} Point */

const LARGEST_FITTED_CELL = 96;
const LARGEST_CELL = 192;

/**
 * Where the board starts on one axis: centred if it fits, and otherwise with no gap at either end.
 * @param {number} start
 * @param {number} length
 * @param {number} from
 * @param {number} to
 */
function confine(start, length, from, to) {
  return length <= to - from ? (from + to - length) / 2 : Math.max(to - length, Math.min(from, start));
}

/** Which part of the window the canvas shows. Lengths are the screen's pixels, and `ratio` of them make a CSS one. */
export class Camera {
  width = 1;
  height = 1;
  ratio = 1;
  /** The window's corner. */
  x = 0;
  y = 0;
  /** 1 fits the whole window. */
  #zoom = 1;

  /** The room that the rulers take, left of and above the cells. */
  get inset() {
    const digits = String(scene.corner.row + scene.window.rows).length;
    return { x: Math.round((7 * digits + 8) * this.ratio), y: Math.round(18 * this.ratio) };
  }

  /** A cell's side, which is whole unless it is tiny, so that edges stay sharp. */
  get cell() {
    const side = this.#fittedCell() * this.#zoom;
    return side < 6 ? side : Math.floor(side);
  }

  get zoomed() {
    return this.#zoom > 1;
  }

  /** The rows and columns in sight, with the ends left out. */
  get visible() {
    const { cell, inset } = this;
    return {
      top: Math.max(0, Math.floor((inset.y - this.y) / cell)),
      left: Math.max(0, Math.floor((inset.x - this.x) / cell)),
      bottom: Math.min(scene.window.rows, Math.ceil((this.height - this.y) / cell)),
      right: Math.min(scene.window.columns, Math.ceil((this.width - this.x) / cell)),
    };
  }

  /** @param {HTMLCanvasElement} canvas Gets a pixel for each of the screen's. */
  fitTo(canvas) {
    this.ratio = devicePixelRatio;
    this.width = canvas.width = Math.max(1, Math.round(canvas.clientWidth * this.ratio));
    this.height = canvas.height = Math.max(1, Math.round(canvas.clientHeight * this.ratio));
    this.zoomBy(1);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  panBy(across, down) {
    const { cell, inset } = this;
    this.x = Math.round(confine(this.x + across, cell * scene.window.columns, inset.x, this.width));
    this.y = Math.round(confine(this.y + down, cell * scene.window.rows, inset.y, this.height));
  }

  /**
   * @param {number} factor
   * @param {Point} fixed The point that stays where it is.
   */
  zoomBy(factor, fixed = { x: this.width / 2, y: this.height / 2 }) {
    const before = this.cell;
    this.#zoom = Math.max(1, Math.min((LARGEST_CELL * this.ratio) / this.#fittedCell(), this.#zoom * factor));
    const growth = this.cell / before - 1;
    this.panBy((this.x - fixed.x) * growth, (this.y - fixed.y) * growth);
  }

  /** @param {Cell} cell Is centred on each axis on which it is out of sight. */
  reveal(cell) {
    const { x, y } = this.centreOf(cell);
    const shift = (/** @type {number} */ at, /** @type {number} */ from, /** @type {number} */ to) =>
      at - this.cell / 2 < from || at + this.cell / 2 > to ? (from + to) / 2 - at : 0;
    if (inWindow(cell)) this.panBy(shift(x, this.inset.x, this.width), shift(y, this.inset.y, this.height));
  }

  /** @param {Cell} cell */
  centreOf({ row, column }) {
    return { x: this.x + (column + 0.5) * this.cell, y: this.y + (row + 0.5) * this.cell };
  }

  /**
   * @param {Point} point
   * @returns {Cell | null}
   */
  cellUnder({ x, y }) {
    const cell = { row: Math.floor((y - this.y) / this.cell), column: Math.floor((x - this.x) / this.cell) };
    return inWindow(cell) && x >= this.inset.x && y >= this.inset.y ? cell : null;
  }

  #fittedCell() {
    const across = Math.max(1, this.width - this.inset.x) / scene.window.columns;
    const down = Math.max(1, this.height - this.inset.y) / scene.window.rows;
    return Math.min(across, down, LARGEST_FITTED_CELL * this.ratio);
  }
}
