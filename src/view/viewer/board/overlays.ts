// What is drawn across cells rather than on them.

import { CELL_UNITS, type Cell, type Shape } from '../scene/data';
import type { Lights } from '../scene/lights';
import type { Pen } from './pen';
import type { View } from './view';

/** An arrow for each move, with the older ones fainter. */
export function drawRoute(pen: Pen, view: View, stops: Cell[]): void {
  const clearance = 24;
  const recentMoves = 8;
  const scale = view.cell / CELL_UNITS;
  const thinnest = 0.35 * view.ratio;
  const { context } = pen;
  for (let stop = 1; stop < stops.length; ++stop) {
    const from = view.centreOf(stops[stop - 1]);
    const to = view.centreOf(stops[stop]);
    const neck = Math.hypot(to.x - from.x, to.y - from.y) / scale - clearance - 28;
    context.save();
    context.globalAlpha = stops.length - stop <= recentMoves ? 1 : 0.3;
    context.translate(from.x, from.y);
    context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    context.scale(scale, Math.max(scale, thinnest));
    const path = `M${clearance} -5H${neck}v-10l28 15-28 15V5H${clearance}z`;
    pen.shape({ path, fill: 'gold', stroke: 'on-gold', width: 2.5 });
    context.restore();
  }
}

/** A frame round the cell, which never gets too small to see. `outline` is the path of a bare cell. */
export function drawFrame(pen: Pen, view: View, cell: Cell, outline: string, colour: string): void {
  const { x, y } = view.centreOf(cell);
  const side = 1.04 * Math.max(view.cell, 9 * view.ratio);
  const width = (2 * view.ratio * CELL_UNITS) / side;
  pen.inCellUnits({ x: x - side / 2, y: y - side / 2 }, side, () => pen.rimmed(outline, colour, width));
}

/** Shows which way each light faces. */
export function drawPointers(pen: Pen, view: View, lights: Lights, pointer: Shape): void {
  view.forEachCell((index, x, y) => {
    if (!lights.isLight(index)) return;
    pen.inCellUnits({ x: x + view.cell / 2, y: y + view.cell / 2 }, view.cell, () => {
      pen.context.rotate((2 * Math.PI * lights.states[index]) / lights.stateCount);
      pen.context.translate(-CELL_UNITS / 2, -CELL_UNITS / 2);
      pen.shape(pointer);
    });
  });
}

/** A ring round a small cell, or an arrow at the edge that points to one out of sight. */
export function drawBeacon(pen: Pen, view: View, cell: Cell, colour: string): void {
  const { ratio, inset, width, height } = view;
  const radius = 18 * ratio;
  const { x, y } = view.centreOf(cell);
  if (x >= inset.x && x <= width && y >= inset.y && y <= height) {
    const halfTurn = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
    const ring = `M${x - radius} ${y}${halfTurn(2 * radius)}${halfTurn(-2 * radius)}`;
    if (view.cell < 1.4 * radius) pen.rimmed(ring, colour, 3.5 * ratio);
    return;
  }
  const tipX = Math.max(inset.x + radius, Math.min(width - radius, x));
  const tipY = Math.max(inset.y + radius, Math.min(height - radius, y));
  pen.context.save();
  pen.context.translate(tipX, tipY);
  pen.context.rotate(Math.atan2(y - tipY, x - tipX));
  pen.context.scale(ratio, ratio);
  pen.shape({ path: 'M14 0-12 13-6 0-12-13z', fill: colour, stroke: 'paper', width: 2.5 });
  pen.context.restore();
}
