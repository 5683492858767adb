// A board is kept as text, since a period can be too large for a number, and an edit then copies only one row.

import type { Cell, Size } from '../../../src/view/viewer/scene/data';

/** In the app a cell counts from 0, at the board's corner. */
export type { Cell, Size };

/** Each row has its cells between commas. */
export type Grid = readonly string[];

export const HOLE = '_';
/** The viewer holds the whole board, and an overview of it on one canvas. */
export const MOST_CELLS = 2 ** 20;
export const LONGEST_SIDE = 4096;

export function cellsOf(row: string): string[] {
  return row.split(',');
}

export function sizeOf(grid: Grid): Size {
  return { rows: grid.length, columns: cellsOf(grid[0]).length };
}

export function contains({ rows, columns }: Size, { row, column }: Cell): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

export function filled({ rows, columns }: Size, value: string): Grid {
  return Array<string>(rows).fill(Array<string>(columns).fill(value).join(','));
}

export function valueAt(grid: Grid, { row, column }: Cell): string {
  return cellsOf(grid[row])[column];
}

export function withValue(grid: Grid, { row, column }: Cell, value: string): Grid {
  return grid.with(row, cellsOf(grid[row]).with(column, value).join(','));
}

/** Holes stay as they are. */
export function mapNumbers(grid: Grid, change: (digits: string) => string): Grid {
  return grid.map((row) => {
    const changed = row.replace(/\d+/g, change);
    // An equal copy would take memory that the undo stack does not count.
    return changed === row ? row : changed;
  });
}

/** Keeps the top left corner. */
export function resized(grid: Grid, { rows, columns }: Size, filling: string): Grid {
  const gained = columns - sizeOf(grid).columns;
  const kept = grid.slice(0, rows).map((row) =>
    (gained < 0 ? row.split(',', columns).join(',') : row + `,${filling}`.repeat(gained)));
  return [...kept, ...filled({ rows: rows - kept.length, columns }, filling)];
}

export function flattened(grid: Grid): Grid {
  return [grid.join(',')];
}

export function rowLengths(grid: Grid): number[] {
  return grid.map((row) => cellsOf(row).length);
}

/** Gives the cells new values by rows. Holes stay as they are. */
export function refilled(grid: Grid, values: ArrayLike<number>): Grid {
  let next = 0;
  return grid.map((row) => row.replace(/[^,]+/g, (cell) => {
    const value = String(values[next++]);
    return cell === HOLE ? HOLE : value;
  }));
}
