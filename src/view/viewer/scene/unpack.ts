import type { Packed, PackedGrid } from './data';

const FIRST_DIGIT = '?'.charCodeAt(0);

/** Reads what PackedNumbers in view/packing.hpp wrote. */
export class Unpacker {
  readonly #text: Packed;
  #position = 0;

  constructor(text: Packed) {
    this.#text = text;
  }

  next(): number {
    const text = this.#text;
    for (let value = 0, unit = 1, at = this.#position; at < text.length; unit *= 32) {
      const digit = text.charCodeAt(at++) - FIRST_DIGIT;
      value += (digit & 31) * unit;
      if (digit < 32) continue;
      this.#position = at;
      return value;
    }
    throw new Error('the scene is cut short');
  }

  nextSigned(): number {
    const value = this.next();
    return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
  }
}

/** The numbers that PackedNumbers::add_change was given. */
export function unpackChanges(text: Packed, length: number): Int32Array {
  const changes = new Unpacker(text);
  let value = 0;
  return Int32Array.from({ length }, () => (value += changes.nextSigned()));
}

function fillRuns<Cells extends Uint8Array | Uint32Array>(cells: Cells, runs: Packed, values: number[]): Cells {
  const unpacker = new Unpacker(runs);
  const kinds = values.length;
  for (let index = 0; index < cells.length;) {
    const run = unpacker.next();
    const more = Math.floor(run / kinds);
    const value = values[run - more * kinds];
    // Most runs are so short that a call of `fill` would cost several times as much.
    for (const end = index + more; index <= end; ++index) cells[index] = value;
  }
  return cells;
}

/** Fills `cells` with the grid's values, and returns it. */
export function unpackGrid<Cells extends Uint8Array | Uint32Array>(grid: PackedGrid, cells: Cells): Cells {
  return fillRuns(cells, grid.runs, grid.values.map(Number));
}

/** For values of any size: gives the digits of the cell with an index. */
export function unpackDigits(grid: PackedGrid, area: number): (index: number) => string {
  const kinds = fillRuns(new Uint32Array(area), grid.runs, [...grid.values.keys()]);
  return (index) => grid.values[kinds[index]];
}
