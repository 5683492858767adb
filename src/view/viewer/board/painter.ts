import type { Cell, Look, SceneData } from '../scene/data';
import type { Layout } from '../scene/layout';
import type { Looks } from '../scene/looks';
import type { Position } from '../scene/position';
import { drawNumbers, hasRoomForNumbers } from './numbers';
import { drawBeacon, drawFrame, drawPointers, drawRoute } from './overlays';
import { type Palette, Pen, Sprites } from './pen';
import { drawBankLabels, drawRulers } from './rulers';
import type { View } from './view';

/** All that is on the board now. */
export interface Sight {
  position: Position;
  focus: Cell | null;
  hint: Cell | null;
  fault: Cell | null;
  cursor: Cell | null;
  /** The press whose reach is drawn. */
  press: Cell | null;
  route: Cell[];
}

/** Smaller cells are plain colour, which bounds the number of shapes in a frame. */
export function hasRoomForShapes({ layout, cell, ratio }: View): boolean {
  return cell >= Math.max(6, (layout.area > 3000 ? 14 : 9) * ratio);
}

/** The pixels across a cell in the overview. A hexagon's rows are half a cell apart. */
function dotWidth(layout: Layout): number {
  return layout.isCharted ? 2 : 1;
}

/** Draws sights of one scene on the canvas, in one palette. */
export class Painter {
  readonly #pen: Pen;
  readonly #scene: SceneData;
  readonly #looks: Looks;
  #sprites: Sprites;
  /** A dot for each cell, and the revision that it shows. */
  #overview: Pen | null = null;
  #overviewOf: symbol | null = null;

  constructor(canvas: HTMLCanvasElement, scene: SceneData, looks: Looks, palette: Palette) {
    this.#pen = new Pen(canvas, palette);
    this.#scene = scene;
    this.#looks = looks;
    this.#sprites = new Sprites(1, palette);
  }

  draw(view: View, sight: Sight): void {
    const pen = this.#pen;
    const { context } = pen;
    const { canvas } = context;
    const { layout, cell, start, width, height } = view;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.clearRect(0, 0, width, height);
    drawRulers(pen, view);

    const shaped = hasRoomForShapes(view);
    context.save();
    context.beginPath();
    context.rect(start.x, start.y, cell * layout.places.width, cell * layout.places.height);
    context.clip();
    pen.inCellUnits(view.corner, cell, () => this.#scene.chart?.backdrop.forEach((shape) => pen.shape(shape)));
    if (shaped) {
      this.#drawShapes(view, sight);
    } else {
      this.#drawOverview(view, sight);
    }
    if (hasRoomForNumbers(view)) drawNumbers(pen, view, sight.position, this.#scene.layers, this.#looks);
    context.restore();
    drawBankLabels(pen, view);

    const framed = shaped ? [] : [[sight.focus, 'blue'] as const, [sight.hint, 'violet'] as const];
    const outline = this.#looks.named('bare').shapes[0].path;
    for (const [marked, colour] of [...framed, [sight.cursor, 'ink'] as const]) {
      if (marked && view.shows(marked)) drawFrame(pen, view, marked, outline, colour);
    }
    if (sight.fault) drawBeacon(pen, view, sight.fault, 'red');
  }

  #drawOverview(view: View, { position, press, route }: Sight): void {
    const { context, palette } = this.#pen;
    const { layout, corner, cell } = view;
    if (!this.#overview || this.#overviewOf !== position.revision) {
      this.#overview = this.#paintOverview(position, layout);
    }
    context.imageSmoothingEnabled = cell < 2;
    const { canvas } = this.#overview.context;
    const dot = cell / dotWidth(layout);
    context.drawImage(canvas, corner.x, corner.y, dot * canvas.width, dot * canvas.height);
    if (press) {
      context.beginPath();
      position.lights?.reach.forEachStretch(press, (row, left, right) => {
        const { x, y } = view.centreOf({ row, column: left });
        context.rect(x - cell / 2, y - cell / 2, (right - left) * cell, cell);
      });
      context.fillStyle = `${palette.blue}55`;
      context.fill();
    }
    drawRoute(this.#pen, view, route);
  }

  #paintOverview({ marks, revision }: Position, layout: Layout): Pen {
    const { places } = layout;
    const { palette } = this.#pen;
    const dot = dotWidth(layout);
    const [width, height] = [places.width, places.height].map((side) => Math.ceil(dot * side));
    const overview = this.#overview ?? Pen.onNewCanvas(width, height, palette);
    const { context } = overview;
    const image = context.createImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    const tints = new Map<number, number>();
    places.forEachWithin({ x: 0, y: 0 }, { x: Infinity, y: Infinity }, (index, x, y) => {
      let pixel = tints.get(marks[index]);
      if (pixel === undefined) {
        pixel = parseInt(`${palette[this.#looks.top(marks[index], 'tint').tint].slice(1)}ff`, 16) | 0;
        tints.set(marks[index], pixel);
      }
      const first = Math.floor(dot * y) * width + Math.floor(dot * x);
      for (let part = 0; part < dot * dot; ++part) {
        pixels.setInt32(4 * (first + Math.floor(part / dot) * width + (part % dot)), pixel);
      }
    });
    context.putImageData(image, 0, 0);
    this.#overviewOf = revision;
    return overview;
  }

  #drawShapes(view: View, sight: Sight): void {
    const side = Math.round(view.cell);
    if (this.#sprites.side !== side) this.#sprites = new Sprites(side, this.#pen.palette);
    const { marks, lights } = sight.position;
    for (const look of this.#looks.style.looks) {
      const placed = this.#placedCells(view, sight, look);
      if (look.name === 'route') {
        drawRoute(this.#pen, view, sight.route);
        if (lights && this.#scene.lights?.turning) drawPointers(this.#pen, view, lights, this.#looks.style.pointer);
      }
      view.forEachCell((index, x, y) => {
        if (look.mark === 0 || marks[index] & look.mark || placed?.has(index)) {
          const { margin } = this.#sprites;
          this.#pen.context.drawImage(this.#sprites.get(look), x - margin, y - margin);
        }
      });
    }
  }

  /** The cells in sight that get a mark which the viewer places itself. */
  #placedCells(view: View, { position: { lights }, focus, hint, press }: Sight, { name }: Look): Set<number> | null {
    const { layout } = view;
    const single = (name === 'focus' && focus) || (name === 'hint' && hint);
    if (single) return layout.contains(single) ? new Set([layout.indexOf(single)]) : null;
    if (name !== 'reached' || !press || !lights) return null;
    const reached = new Set<number>();
    lights.reach.forEachStretch(press, (row, left, right) => {
      if (!layout.isCharted && (row + 1 <= view.from.y || row >= view.to.y)) return;
      for (let column = left; column < right; ++column) {
        const index = layout.indexOf({ row, column });
        if (lights.isLight(index)) reached.add(index);
      }
    });
    return reached;
  }
}
