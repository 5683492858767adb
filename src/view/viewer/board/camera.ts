import type { Cell, Point } from '../scene/data';
import type { Layout } from '../scene/layout';
import { type D3ZoomEvent, event, select, zoom, zoomIdentity, zoomTransform } from './d3';
import { View } from './view';

const LARGEST_FITTED_CELL = 104;
const LARGEST_CELL = 192;
const READABLE_CELL = 32;
/** A fitted board whose short side is thinner than this is a line, not a picture. */
const THINNEST_BOARD = 64;
const RULER_HEIGHT = 18;
const DIGIT_WIDTH = 7;

/** Whether d3-zoom takes the event. One finger on a fitted board is left to scroll the page. */
function startsGesture(input: MouseEvent | TouchEvent, zoomed: boolean): boolean {
  return 'touches' in input ? zoomed || input.touches.length > 1 : input.button === 0;
}

/** In doublings. A pinch on a touchpad comes as small turns of the wheel with Ctrl held. */
function wheelZoom({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const pixels = deltaY * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
  return ctrlKey ? -Math.max(-25, Math.min(25, pixels)) / 50 : -pixels / 240;
}

function roomForRulers(layout: Layout): Point {
  const { rows, banks, board } = layout;
  if (layout.isCharted) return { x: 0, y: 0 };
  const longestLabel = banks.length > 0 ? board.rows * board.columns : layout.rowNumber(rows - 1);
  return { x: DIGIT_WIDTH * String(longestLabel).length + 8, y: banks.length > 0 ? 0 : RULER_HEIGHT };
}

/** Which part of the window the canvas shows, in CSS pixels. d3-zoom's unit is one cell, so its scale is a side. */
export class Camera {
  readonly #canvas: HTMLCanvasElement;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>();
  #layout: Layout;
  #width = 1;
  #height = 1;
  #inset: Point = { x: 0, y: 0 };
  #fittedCell = 1;
  /** The cell that the reader last asked to see, until they look elsewhere. Zooms and turns keep it in sight. */
  #anchor: Cell | null = null;

  /** `moved` hears whether a hand on the canvas did it. */
  constructor(canvas: HTMLCanvasElement, layout: Layout, moved: (byHand: boolean) => void) {
    this.#canvas = canvas;
    this.#layout = layout;
    this.#zoom
      .touchable(true)
      .filter(() => startsGesture(event as MouseEvent | TouchEvent, this.zoomed))
      .wheelDelta(() => wheelZoom(event as WheelEvent));
    select(canvas).call(this.#zoom).on('dblclick.zoom', null);
    this.#measure();
    this.fit();
    this.#zoom.on('zoom', () => {
      const byHand = Boolean((event as D3ZoomEvent<HTMLCanvasElement, unknown>).sourceEvent);
      if (byHand) this.#anchor = null;
      moved(byHand);
    });
  }

  get cell(): number {
    return zoomTransform(this.#canvas).k;
  }

  get zoomed(): boolean {
    return this.cell > this.#fittedCell * 1.001;
  }

  get isHairline(): boolean {
    const thickness = this.cell * Math.min(this.#layout.places.height, this.#layout.places.width);
    return this.cell < READABLE_CELL / 2 && thickness < THINNEST_BOARD;
  }

  /** The cell that the reader is looking at. */
  get subject(): Cell {
    if (this.#anchor) return this.#anchor;
    const [x, y] = zoomTransform(this.#canvas).invert(this.#middle());
    return this.#layout.places.nearestTo({ x, y });
  }

  view(): View {
    const { x, y, k } = zoomTransform(this.#canvas);
    const ratio = devicePixelRatio;
    const scaled = (point: Point): Point => ({ x: Math.round(point.x * ratio), y: Math.round(point.y * ratio) });
    const { x: width, y: height } = scaled({ x: this.#width, y: this.#height });
    return new View(this.#layout, scaled({ x, y }), k * ratio, scaled(this.#inset), width, height, ratio);
  }

  /** Returns whether the view was kept, as it is for a window of the same size. */
  setLayout(layout: Layout): boolean {
    const alike = layout.isLike(this.#layout);
    this.#layout = layout;
    this.resize();
    if (!alike) this.fit();
    return alike;
  }

  /** Keeps the cells' size, and what was in the middle. */
  resize(): void {
    const { zoomed, cell } = this;
    const [column, row] = zoomTransform(this.#canvas).invert(this.#middle());
    this.#measure();
    if (!zoomed) return this.#place(0, 0, 0);
    this.#place(column, row, cell);
    if (this.#anchor) this.reveal(this.#anchor);
  }

  fit(): void {
    this.#anchor = null;
    this.#place(0, 0, 0);
  }

  zoomBy(factor: number): void {
    const anchor = this.#anchor;
    const centre = anchor && this.#layout.places.centreOf(anchor);
    const fixed = centre ? zoomTransform(this.#canvas).apply([centre.x, centre.y]) : this.#middle();
    this.#zoom.scaleBy(select(this.#canvas), factor, fixed);
    if (anchor) this.reveal(anchor);
  }

  /** Puts the cell in the middle, large enough to read. */
  closeIn(cell: Cell): void {
    if (!this.#layout.contains(cell)) return;
    this.#anchor = cell;
    const { x, y } = this.#layout.places.centreOf(cell);
    this.#place(x, y, this.cell < READABLE_CELL / 2 ? READABLE_CELL : this.cell);
  }

  /** Centres the cell on each axis on which it is not wholly in sight. */
  reveal(cell: Cell): void {
    if (!this.#layout.contains(cell)) return;
    const { x, y, k } = zoomTransform(this.#canvas);
    const shift = (start: number, from: number, to: number): number =>
      (start < from - 0.5 || start + k > to + 0.5 ? (from + to - k) / 2 - start : 0) / k;
    this.#anchor = cell;
    const centre = this.#layout.places.centreOf(cell);
    this.#zoom.translateBy(select(this.#canvas), shift(x + (centre.x - 0.5) * k, this.#inset.x, this.#width),
      shift(y + (centre.y - 0.5) * k, this.#inset.y, this.#height));
  }

  cellUnder({ clientX, clientY }: MouseEvent): Cell | null {
    const box = this.#canvas.getBoundingClientRect();
    const [x, y] = [clientX - box.left, clientY - box.top];
    const [across, down] = zoomTransform(this.#canvas).invert([x, y]);
    return x >= this.#inset.x && y >= this.#inset.y ? this.#layout.places.cellAt({ x: across, y: down }) : null;
  }

  dispose(): void {
    this.#zoom.on('zoom', null);
    select(this.#canvas).on('.zoom', null);
  }

  #middle(): [number, number] {
    return [(this.#inset.x + this.#width) / 2, (this.#inset.y + this.#height) / 2];
  }

  /**
   * The board must always cover the place where it lies when fitted. Zooming in on any point of it keeps that so,
   * which is why the cell under the pointer stays there.
   */
  #measure(): void {
    const { width: columns, height: rows } = this.#layout.places;
    this.#inset = roomForRulers(this.#layout);
    this.#width = Math.max(this.#canvas.clientWidth, this.#inset.x + 1);
    this.#height = Math.max(this.#canvas.clientHeight, this.#inset.y + 1);
    const room = Math.min((this.#width - this.#inset.x) / columns, (this.#height - this.#inset.y) / rows);
    // Whole pixels keep the gaps between cells even.
    const pixels = Math.min(room, LARGEST_FITTED_CELL) * devicePixelRatio;
    const side = (pixels < 8 ? pixels : Math.floor(pixels)) / devicePixelRatio;
    const [x, y] = this.#middle();
    this.#fittedCell = side;
    this.#zoom
      .scaleExtent([side, LARGEST_CELL])
      .translateExtent([[0, 0], [columns, rows]])
      .extent([[x - (side * columns) / 2, y - (side * rows) / 2], [x + (side * columns) / 2, y + (side * rows) / 2]]);
  }

  /** Puts a point of the board as near the middle as the limits allow. */
  #place(column: number, row: number, side: number): void {
    const canvas = select(this.#canvas);
    this.#zoom.transform(canvas, zoomIdentity.scale(Math.max(this.#fittedCell, side)));
    this.#zoom.translateTo(canvas, column, row);
  }
}
