import type { Cell, SceneData } from './data';
import type { Film } from './film';
import type { Layout } from './layout';
import type { Reach } from './reach';
import { unpackChanges } from './unpack';

/** A stop for each moment from `first` on, by its index on the board. */
interface Leg {
  first: bigint;
  stops: Int32Array;
}

/** Where a piece is at each moment, as far as the scene tells. */
export class Route {
  /** The number of stops that are known. */
  readonly length: number;
  readonly #legs: Leg[];
  readonly #layout: Layout;

  private constructor(legs: Leg[], layout: Layout) {
    this.length = legs.reduce((sum, { stops }) => sum + stops.length, 0);
    this.#legs = legs;
    this.#layout = layout;
  }

  static ofScene({ route }: SceneData, layout: Layout): Route | null {
    const legs = route.map(({ first, length, stops }) =>
      ({ first: BigInt(first), stops: unpackChanges(stops, length) }));
    return legs.length === 0 ? null : new Route(legs, layout);
  }

  /** From a stop for each moment, in the board's own rows and columns. */
  static through(stops: Cell[], layout: Layout): Route {
    const indices = Int32Array.from(stops, ({ row, column }) => row * layout.board.columns + column);
    return new Route([{ first: 0n, stops: indices }], layout);
  }

  /** Follows the piece on `target` back from the film's frame, as far as the film goes; null if there is none. */
  static traced(film: Film, layout: Layout, leaps: Reach, piece: number, target: Cell): Route | null {
    const holdsPiece = (cell: Cell): boolean => (film.marks[layout.indexOf(cell)] & piece) !== 0;
    if (!holdsPiece(target)) return null;
    const lastFrame = film.frame;
    const stops = [target];
    while (film.frame > film.spanOf(lastFrame).firstFrame) {
      film.seek(film.frame - 1);
      const previous = leaps.cellsFrom(stops[0]).find(holdsPiece);
      if (!previous) break;
      stops.unshift(previous);
    }
    film.seek(lastFrame);
    const first = film.momentOf(lastFrame - stops.length + 1);
    return new Route([{ first, stops: Int32Array.from(stops, (stop) => layout.boardIndexOf(stop)) }], layout);
  }

  /** Whether every stop from moment 0 to the last is known. */
  get whole(): boolean {
    return this.#legs.length === 1 && this.#legs[0].first === 0n;
  }

  /** One of the known stops, counted from 0. */
  stop(position: number): { moment: bigint; cell: Cell } {
    for (const { first, stops } of this.#legs) {
      if (position < stops.length) {
        return { moment: first + BigInt(position), cell: this.#layout.cellOnBoard(stops[position]) };
      }
      position -= stops.length;
    }
    throw new RangeError('the route has no such stop');
  }

  /** The last `most` stops that lead to the moment's without a gap; none if the route does not know that moment. */
  stopsUpTo(moment: bigint, most: number): Cell[] {
    const leg = this.#legs.find(({ first, stops }) => moment >= first && moment < first + BigInt(stops.length));
    if (!leg) return [];
    const end = Number(moment - leg.first) + 1;
    return Array.from(leg.stops.subarray(Math.max(0, end - most), end), (index) => this.#layout.cellOnBoard(index));
  }
}
