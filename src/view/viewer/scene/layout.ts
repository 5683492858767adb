import type { Place } from '../host';
import type { Bank, Cell, SceneData, Size } from './data';
import { ChartPlaces, GridPlaces, type Places } from './places';

export function sameCell(first: Cell | null, second: Cell | null): boolean {
  return first?.row === second?.row && first?.column === second?.column;
}

/** Where the window's cells are, and what the puzzle calls them. */
export class Layout {
  readonly rows: number;
  readonly columns: number;
  readonly area: number;
  readonly board: Size;
  readonly corner: Cell;
  readonly banks: Bank[];
  readonly places: Places;
  /** Whether the cells have places of their own, and are not the squares of a grid. */
  readonly isCharted: boolean;
  /** The number of the first row, column or seat. */
  readonly origin: number;

  constructor({ window, board, corner, banks, chart, origin }: SceneData) {
    this.rows = window.rows;
    this.columns = window.columns;
    this.area = window.rows * window.columns;
    this.board = board;
    this.corner = corner;
    this.banks = banks;
    this.places = chart ? new ChartPlaces(chart, window) : new GridPlaces(window);
    this.isCharted = chart !== null;
    this.origin = origin;
  }

  /** Whether the two have the same cells in the same places. */
  isLike(other: Layout): boolean {
    const measures = ({ rows, columns, places }: Layout): string => [rows, columns, places.width, places.height].join();
    return measures(this) === measures(other);
  }

  contains({ row, column }: Cell): boolean {
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns;
  }

  indexOf({ row, column }: Cell): number {
    return row * this.columns + column;
  }

  cellAt(index: number): Cell {
    return { row: Math.floor(index / this.columns), column: index % this.columns };
  }

  boardIndexOf({ row, column }: Cell): number {
    return (row + this.corner.row) * this.board.columns + column + this.corner.column;
  }

  cellOnBoard(index: number): Cell {
    const { columns } = this.board;
    return { row: Math.floor(index / columns) - this.corner.row, column: (index % columns) - this.corner.column };
  }

  /** The bank that holds the cell, and the cell's number in it. */
  seatOf(cell: Cell): { bank: Bank; seat: number } | null {
    for (const bank of this.banks) {
      const index = this.boardIndexOf(cell);
      const seat = bank.cells.length > 0 ? bank.cells.indexOf(index) : index - bank.firstRow * this.board.columns;
      if (seat >= 0 && seat < bank.count) return { bank, seat };
    }
    return null;
  }

  /** Null between banks. */
  placeOf(cell: Cell): Place | null {
    if (this.banks.length === 0) return { row: cell.row + this.corner.row, column: cell.column + this.corner.column };
    const seated = this.seatOf(cell);
    return seated && { bank: seated.bank.name, index: seated.seat };
  }

  /** Null for a place that the window lacks. */
  cellOf(place: Place): Cell | null {
    let cell: Cell | null = null;
    if ('bank' in place) {
      const bank = this.banks.find(({ name }) => name === place.bank);
      if (!bank || place.index < 0 || place.index >= bank.count) return null;
      cell = this.cellOnBoard(this.#seated(bank, place.index));
    } else if (this.banks.length === 0) {
      cell = { row: place.row - this.corner.row, column: place.column - this.corner.column };
    }
    return cell && this.places.neighbourOf(cell, 0, 0);
  }

  /** The indices of the lights or the buttons in the puzzle's own order, where the window is the whole board. */
  indicesOf(kind: 'lights' | 'buttons'): number[] {
    const bank = this.banks.at(kind === 'lights' ? 0 : -1);
    if (bank) return Array.from({ length: bank.count }, (_, seat) => this.#seated(bank, seat));
    const indices: number[] = [];
    this.places.forEachWithin({ x: 0, y: 0 }, { x: Infinity, y: Infinity }, (index) => indices.push(index));
    return indices;
  }

  /** In a bank, a row goes by its first cell. */
  rowNumber(row: number): number | null {
    if (this.banks.length === 0) return row + this.corner.row + this.origin;
    const first = this.seatOf({ row, column: 0 });
    return first && first.seat + this.origin;
  }

  columnNumber(column: number): number {
    return column + this.corner.column + this.origin;
  }

  nameOf(cell: Cell): string {
    if (this.banks.length === 0) return `${this.rowNumber(cell.row)},${this.columnNumber(cell.column)}`;
    const place = this.seatOf(cell);
    return place ? `${place.bank.name} ${place.seat + this.origin}` : '';
  }

  /** The cell of the window that a typed name means. A bank's name may be cut short, and the first bank's left out. */
  find(text: string): Cell | null {
    const typed = text.normalize('NFKC').trim().toLowerCase();
    const numbers = (typed.match(/-?\d+/g) ?? []).map(Number);
    if (numbers.length === 2) return this.cellOf({ row: numbers[0] - this.origin, column: numbers[1] - this.origin });
    const word = typed.replace(/[^a-z]/g, '');
    const bank = this.banks.find(({ name }) => name.startsWith(word));
    return bank && numbers.length === 1 ? this.cellOf({ bank: bank.name, index: numbers[0] - this.origin }) : null;
  }

  /** The names that `find` takes, in words. */
  describeNames(): string {
    const ranges = this.banks.map(({ name, count }) => `${name} ${this.origin} to ${this.origin + count - 1}`);
    if (ranges.length > 0) return ranges.join(', or ');
    const last = this.cellAt(this.indicesOf('lights').at(-1) ?? 0);
    return `a row and a column, from ${this.nameOf({ row: 0, column: 0 })} to ${this.nameOf(last)}`;
  }

  #seated({ cells, firstRow }: Bank, seat: number): number {
    return cells[seat] ?? firstRow * this.board.columns + seat;
  }
}
