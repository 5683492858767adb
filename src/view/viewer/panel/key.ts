import { type Palette, Pen } from '../board/pen';
import { CELL_UNITS, type PatternData } from '../scene/data';
import type { Looks } from '../scene/looks';
import { unpackGrid } from '../scene/unpack';
import type { Session } from '../session';
import { make } from './parts';

/** The lowest of the marks stands for them all. */
function drawIcon(marks: number, { style }: Looks, palette: Palette): HTMLCanvasElement {
  const pen = Pen.onNewCanvas(CELL_UNITS, CELL_UNITS, palette);
  for (const look of style.looks.filter(({ mark }) => mark === 0 || mark === (marks & -marks) >>> 0)) {
    if (look.mark & style.edgeMarks) pen.context.setTransform(1.8, 0, 0, 1.8, -130, -40);
    for (const shape of look.shapes) pen.shape(shape);
  }
  pen.context.canvas.setAttribute('aria-hidden', 'true');
  return pen.context.canvas;
}

/** A small grid with the cells that a press in its middle changes, and what it means. */
export function drawPattern({ size: { rows, columns }, steps, meaning }: PatternData): (Node | string)[] {
  const values = [...unpackGrid(steps, new Uint8Array(rows * columns))];
  const grid = make('span', ...values.map((value, index) => {
    const cell = make('span', value > 1 ? String(value) : '');
    cell.classList.toggle('changed', value > 0);
    cell.classList.toggle('pressed', 2 * index + 1 === values.length);
    return cell;
  }));
  const lines = Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns));
  grid.setAttribute('role', 'img');
  grid.setAttribute('aria-label', `Steps, by rows: ${lines.map((row) => row.join(' ')).join('; ')}`);
  grid.style.gridTemplateColumns = `repeat(${columns}, 0.75rem)`;
  return [grid, meaning];
}

function countCells(cells: Uint32Array, marks: number): number {
  let count = 0;
  for (let index = 0; index < cells.length; ++index) count += cells[index] & marks ? 1 : 0;
  return count;
}

/** The legend, with how many cells have each mark. */
export class Key {
  readonly #session: Session;
  readonly #entries: { marks: number; meaning: string; item: HTMLElement; label: HTMLElement }[];
  #countedAt: symbol | null = null;

  constructor(list: HTMLElement, session: Session, palette: Palette) {
    this.#session = session;
    this.#entries = session.scene.legend.map(({ marks, meaning }) => {
      const label = make('span');
      return { marks, meaning, label, item: make('li', drawIcon(marks, session.looks, palette), label) };
    });
    list.replaceChildren(...this.#entries.map(({ item }) => item));
  }

  write(): void {
    const { position, game, looks } = this.#session;
    if (this.#countedAt === position.revision) return;
    this.#countedAt = position.revision;
    const unused = game ? looks.marks('press', 'presses', 'pressed', 'fault') : looks.marks('hint');
    for (const { marks, meaning, item, label } of this.#entries) {
      const count = marks & ~looks.style.uncountedMarks ? countCells(position.marks, marks) : null;
      // An answer's squares are marked at one moment only, and at the others it does not list none.
      item.hidden = (marks & unused) !== 0 || (count === 0 && marks === looks.marks('listed'));
      label.textContent = count === null ? meaning : `${meaning} (${count})`;
    }
  }
}
