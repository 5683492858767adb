// What is drawn across cells rather than on them.

import { scene } from './scene.js';
import { CELL_UNITS, colour, drawShape } from './theme.js';

/** @typedef {import('./scene.js').Cell} Cell */
/** @typedef {import('./camera.js').Camera} Camera */

/**
 * The outline passes between the centres of the cells that a press reaches and those of the rest.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Cell} press
 */
export function drawDiamond(context, camera, press) {
  if (!scene.reach) return;
  const radius = (scene.reach.distance + 0.5) * camera.cell;
  const copies = scene.reach.wraps ? [-1, 0, 1] : [0];
  const outline = new Path2D();
  for (const down of copies) {
    for (const across of copies) {
      const { x, y } = camera.centreOf({
        row: press.row + down * scene.board.rows,
        column: press.column + across * scene.board.columns,
      });
      outline.addPath(new Path2D(`M${x} ${y - radius}L${x + radius} ${y} ${x} ${y + radius} ${x - radius} ${y}z`));
    }
  }
  context.fillStyle = `${colour('blue')}1a`;
  context.fill(outline);
  context.strokeStyle = colour('blue');
  context.lineWidth = Math.max(1.5 * camera.ratio, camera.cell / 25);
  context.stroke(outline);
}

/**
 * An arrow for each move, with the older ones fainter.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Cell[]} stops
 */
export function drawRoute(context, camera, stops) {
  const clearance = 24;
  const recentMoves = 15;
  const scale = camera.cell / CELL_UNITS;
  const thinnest = 0.35 * camera.ratio;
  for (let stop = 1; stop < stops.length; ++stop) {
    const from = camera.centreOf(stops[stop - 1]);
    const to = camera.centreOf(stops[stop]);
    const neck = Math.hypot(to.x - from.x, to.y - from.y) / scale - clearance - 28;
    context.save();
    context.globalAlpha = stops.length - stop <= recentMoves ? 1 : 0.3;
    context.translate(from.x, from.y);
    context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    context.scale(scale, Math.max(scale, thinnest));
    const path = `M${clearance} -5H${neck}v-10l28 15-28 15V5H${clearance}z`;
    drawShape(context, { path, fill: 'gold', stroke: 'on-gold', width: 2.5 });
    context.restore();
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Cell} cell
 */
export function drawCursor(context, camera, cell) {
  const { x, y } = camera.centreOf(cell);
  const side = Math.max(camera.cell, 8 * camera.ratio);
  for (const { name, width } of [{ name: 'paper', width: 5 }, { name: 'ink', width: 2 }]) {
    context.strokeStyle = colour(name);
    context.lineWidth = width * camera.ratio;
    context.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}

/**
 * The least of 1, 2, 5, 10, 20, ... that is at least `cells`.
 * @param {number} cells
 */
function rulerStep(cells) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, cells)));
  return power * ([1, 2, 5].find((factor) => power * factor >= cells) ?? 10);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 */
export function drawRulers(context, camera) {
  const { cell, inset, ratio, visible } = camera;
  const firstRow = scene.corner.row + scene.origin;
  const firstColumn = scene.corner.column + scene.origin;
  context.fillStyle = colour('muted');
  context.font = `${11 * ratio}px system-ui, sans-serif`;
  context.textBaseline = 'middle';

  context.textAlign = 'center';
  const columnStep = rulerStep(((7 * String(firstColumn + visible.right).length + 8) * ratio) / cell);
  for (let column = visible.left; column < visible.right; ++column) {
    const { x } = camera.centreOf({ row: 0, column });
    if ((firstColumn + column) % columnStep !== 0 || x < inset.x || x > camera.width - 4 * ratio) continue;
    context.fillText(String(firstColumn + column), x, Math.max(camera.y, inset.y) - 8 * ratio);
  }

  context.textAlign = 'right';
  const rowStep = rulerStep((16 * ratio) / cell);
  for (let row = visible.top; row < visible.bottom; ++row) {
    const { y } = camera.centreOf({ row, column: 0 });
    if ((firstRow + row) % rowStep !== 0 || y < inset.y || y > camera.height - 5 * ratio) continue;
    context.fillText(String(firstRow + row), Math.max(camera.x, inset.x) - 5 * ratio, y);
  }
}
