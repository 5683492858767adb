import { type Box, CELL_UNITS, type SceneData } from '../scene/data';
import type { Looks } from '../scene/looks';
import type { Position } from '../scene/position';
import type { Pen } from './pen';
import type { View } from './view';

/** In CSS pixels. */
const SMALLEST_FONT = 7;
/** In a cell's units. */
const LARGEST_FONT = 38;
/** A generous width for a digit, as a share of the font's size. */
const DIGIT_WIDTH = 0.6;
const LONGEST_UNBROKEN = 4;

/** The lines on which a number is largest in its box. No digit is dropped: only a row of zeros becomes a power. */
function setInBox(digits: string, { width, height }: Box): { lines: string[]; font: number } {
  const label = digits.replace(/^(\d{1,2}?)(0{5,})$/, (_, head: string, zeros: string) => `${head}e${zeros.length}`);
  let best = { perLine: label.length, font: 0 };
  for (let lines = 1; lines <= (label === digits && label.length > LONGEST_UNBROKEN ? 4 : 1); ++lines) {
    const perLine = Math.ceil(label.length / lines);
    const font = Math.min(LARGEST_FONT, width / DIGIT_WIDTH / perLine, height / lines);
    if (font > best.font) best = { perLine, font };
  }
  const lines = [];
  for (let end = label.length; end > 0; end -= best.perLine) {
    lines.unshift(label.slice(Math.max(0, end - best.perLine), end));
  }
  return { lines, font: best.font };
}

export function hasRoomForNumbers(view: View): boolean {
  return (LARGEST_FONT * view.cell) / CELL_UNITS >= SMALLEST_FONT * view.ratio;
}

/** A number that has no room is drawn as dots, never as another number. */
export function drawNumbers(pen: Pen, view: View, position: Position, layers: SceneData['layers'], looks: Looks): void {
  const scale = view.cell / CELL_UNITS;
  const smallest = SMALLEST_FONT * view.ratio;
  let styleInUse = '';
  layers.forEach(({ mark, symbols }, layer) => view.forEachCell((index, x, y) => {
    const look = looks.numberLook(mark, position.marks[index]);
    if (!look) return;
    const { numberColour, numberBox } = look;
    const digits = position.digitsAt(layer, index);
    const fitted = setInBox(symbols[Number(digits)] ?? digits, numberBox);
    const lines = fitted.font * scale >= smallest ? fitted.lines : ['…'];
    const font = Math.floor(Math.max(smallest, fitted.font * scale));
    if (styleInUse !== `${font}${numberColour}`) pen.setText(font, numberColour, 'center', mark ? 600 : 400);
    styleInUse = `${font}${numberColour}`;
    lines.forEach((line, row) => {
      const middle = y + numberBox.y * scale + (row - (lines.length - 1) / 2 + 0.05) * font;
      pen.context.fillText(line, x + numberBox.x * scale, middle);
    });
  }));
}
