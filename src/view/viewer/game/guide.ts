import type { GameData, PackedGrid } from '../scene/data';
import { unpackGrid } from '../scene/unpack';
import { Shortener, lengthOf } from './shortest';

export interface Advice {
  /** The index of a cell to press, and how often the way presses it. */
  cell: number;
  times: number;
  /** The presses that the whole way takes, and whether no way is shorter. */
  length: number;
  shortest: boolean;
}

/** Keeps a way to win from wherever the reader's presses lead, and what is proved about its length. */
export class Guide {
  readonly #states: number;
  readonly #shortener: Shortener | null;
  /** The presses still to make on each cell, and those made, both modulo the states. */
  readonly #way: Uint8Array;
  readonly #made: Uint8Array;
  /** No way from the start, and none from here, is shorter than these. */
  #boundAtStart: number;
  #bound: number;

  constructor({ lowerBound, quietPatterns }: GameData, solution: PackedGrid, area: number, states: number) {
    const unpack = (grid: PackedGrid): Uint8Array => unpackGrid(grid, new Uint8Array(area));
    this.#states = states;
    this.#shortener = quietPatterns && new Shortener(quietPatterns.map(unpack), states);
    this.#way = unpack(solution);
    this.#made = new Uint8Array(area);
    this.#boundAtStart = this.#bound = lowerBound;
  }

  /** A direction of -1 takes the press back. */
  notePress(cell: number, direction: 1 | -1): void {
    const states = this.#states;
    this.#way[cell] = (this.#way[cell] + states - direction) % states;
    this.#made[cell] = (this.#made[cell] + states + direction) % states;
    // Taking a press back is the same as making it `states - 1` more times.
    this.#bound -= direction === 1 ? 1 : states - 1;
  }

  /** Takes a way from the present position if it is shorter, and the bound that is proved there. */
  adopt(way: Uint8Array, lowerBound: number): void {
    if (lengthOf(way) < lengthOf(this.#way)) this.#way.set(way);
    this.#bound = Math.max(this.#bound, lowerBound);
  }

  /** For a board that is not won. `findWinningPress` is tried only where the quiet patterns prove nothing. */
  advise(findWinningPress: () => number | null): Advice {
    const way = this.#way;
    const made = lengthOf(this.#made);
    this.#bound = Math.max(1, this.#bound, this.#boundAtStart - made);
    if (lengthOf(way) > this.#bound) this.#shorten(findWinningPress);
    if (made === 0) this.#boundAtStart = this.#bound;
    const cell = way.findIndex((presses) => presses !== 0);
    const length = lengthOf(way);
    return { cell, times: way[cell], length, shortest: length === this.#bound };
  }

  #shorten(findWinningPress: () => number | null): void {
    const isProved = this.#shortener?.shorten(this.#way) ?? false;
    if (isProved) {
      this.#bound = lengthOf(this.#way);
      return;
    }
    const winner = this.#bound === 1 ? findWinningPress() : null;
    if (winner === null) return;
    this.#way.fill(0);
    this.#way[winner] = 1;
  }
}
