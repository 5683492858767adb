import { CELL_UNITS, type Look, type Point, type Shape } from '../scene/data';

export type Palette = Record<string, string>;

/** A canvas, and the colours to draw on it with. */
export class Pen {
  readonly context: CanvasRenderingContext2D;

  constructor(canvas: HTMLCanvasElement, readonly palette: Palette) {
    const context = canvas.getContext('2d');
    if (!context) throw new Error('this browser cannot draw on a canvas');
    this.context = context;
  }

  static onNewCanvas(width: number, height: number, palette: Palette): Pen {
    return new Pen(Object.assign(document.createElement('canvas'), { width, height }), palette);
  }

  shape({ path, fill, stroke, width }: Shape): void {
    const { context } = this;
    const outline = new Path2D(path);
    context.lineJoin = context.lineCap = 'round';
    if (fill) {
      context.fillStyle = this.palette[fill];
      context.fill(outline);
    }
    if (stroke) {
      context.strokeStyle = this.palette[stroke];
      context.lineWidth = width;
      context.stroke(outline);
    }
  }

  /** Draws in a cell's units, with the origin at `at`, and a cell `side` pixels wide. */
  inCellUnits(at: Point, side: number, draw: () => void): void {
    this.context.save();
    this.context.transform(side / CELL_UNITS, 0, 0, side / CELL_UNITS, at.x, at.y);
    draw();
    this.context.restore();
  }

  /** A line with a rim of paper, which stands out on any cells. */
  rimmed(path: string, stroke: string, width: number): void {
    this.shape({ path, fill: '', stroke: 'paper', width: 2.4 * width });
    this.shape({ path, fill: '', stroke, width });
  }

  rimmedText(text: string, x: number, y: number, rim: number): void {
    this.context.strokeStyle = this.palette.paper;
    this.context.lineWidth = rim;
    this.context.lineJoin = 'round';
    this.context.strokeText(text, x, y);
    this.context.fillText(text, x, y);
  }

  setText(size: number, colour: string, align: CanvasTextAlign, weight = 400): void {
    this.context.font = `${weight} ${size}px system-ui, sans-serif`;
    this.context.fillStyle = this.palette[colour];
    this.context.textAlign = align;
    this.context.textBaseline = 'middle';
  }
}

/** Looks that are drawn once at the size in use, and then copied. */
export class Sprites {
  /** Arrows stick out of their cell. */
  readonly margin: number;
  readonly #drawn = new Map<Look, HTMLCanvasElement>();

  /** `side` is a cell's, in the screen's pixels. */
  constructor(readonly side: number, readonly palette: Palette) {
    this.margin = Math.ceil(side / 4);
  }

  get(look: Look): HTMLCanvasElement {
    let sprite = this.#drawn.get(look);
    if (!sprite) {
      const { side, margin } = this;
      const pen = Pen.onNewCanvas(side + 2 * margin, side + 2 * margin, this.palette);
      pen.context.setTransform(side / CELL_UNITS, 0, 0, side / CELL_UNITS, margin, margin);
      for (const shape of look.shapes) pen.shape(shape);
      sprite = pen.context.canvas;
      this.#drawn.set(look, sprite);
    }
    return sprite;
  }
}
