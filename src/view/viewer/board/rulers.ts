import type { Pen } from './pen';
import type { View } from './view';

/** In CSS pixels. */
const FONT = 11;
const SMALLEST_LABELLED_CELL = 28;

/** The least of 1, 2, 5, 10, 20, ... that is at least `cells`. */
function rulerStep(cells: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, cells)));
  return power * ([1, 2, 5].find((factor) => power * factor >= cells) ?? 10);
}

function drawColumnRuler(pen: Pen, view: View): void {
  const { layout, ratio } = view;
  const step = rulerStep(((7 * String(layout.columnNumber(Math.ceil(view.to.x))).length + 8) * ratio) / view.cell);
  pen.setText(FONT * ratio, 'muted', 'center');
  for (let column = Math.floor(view.from.x); column < view.to.x; ++column) {
    const { x } = view.centreOf({ row: 0, column });
    const number = layout.columnNumber(column);
    if (number % step !== 0 || x < view.inset.x || x > view.width - 10 * ratio) continue;
    pen.context.fillText(String(number), x, view.start.y - 8 * ratio);
  }
}

function drawRowRuler(pen: Pen, view: View): void {
  const { layout, ratio } = view;
  const step = rulerStep((16 * ratio) / view.cell);
  const perRow = layout.banks.length > 0 ? layout.board.columns : 1;
  pen.setText(FONT * ratio, 'muted', 'right');
  for (let row = Math.floor(view.from.y); row < view.to.y; ++row) {
    const { y } = view.centreOf({ row, column: 0 });
    const number = layout.rowNumber(row);
    if (number === null || y < view.inset.y || y > view.height - 5 * ratio) continue;
    if (Math.floor(number / perRow) % step !== 0 && layout.rows > 1) continue;
    pen.context.fillText(String(number), view.start.x - 5 * ratio, y);
  }
}

/** The numbers beside the board. Cells in banks carry their own once there is room. */
export function drawRulers(pen: Pen, view: View): void {
  if (view.layout.isCharted) return;
  const banked = view.layout.banks.length > 0;
  if (!banked) drawColumnRuler(pen, view);
  if (!banked || view.cell < SMALLEST_LABELLED_CELL * view.ratio) drawRowRuler(pen, view);
}

/** Each bank's heading, in the blank row above it, and its cells' numbers. */
export function drawBankLabels(pen: Pen, view: View): void {
  const { layout, ratio, cell } = view;
  for (const { heading, firstRow } of layout.banks) {
    const top = view.corner.y + (firstRow - layout.corner.row) * cell;
    const at = [view.start.x + 2 * ratio, Math.max(top - 12 * ratio, 8 * ratio)] as const;
    if (top < 0 || heading === '') continue;
    pen.setText(14 * ratio, 'ink', 'left', 600);
    pen.rimmedText(heading, ...at, 4 * ratio);
  }
  if (layout.banks.length === 0 || cell < SMALLEST_LABELLED_CELL * ratio) return;
  pen.setText(Math.max(8 * ratio, 0.16 * cell), 'muted', 'left');
  view.forEachCell((index, x, y) => {
    const place = layout.seatOf(layout.cellAt(index));
    if (place) pen.rimmedText(String(place.seat + layout.origin), x + 0.08 * cell, y + 0.16 * cell, 0.05 * cell);
  });
}
