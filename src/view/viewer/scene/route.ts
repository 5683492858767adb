import type { Cell, SceneData } from './data';
import type { Film } from './film';
import type { Layout } from './layout';
import type { Reach } from './reach';
import type { Waypoint } from './trails';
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
  /** Whether the piece lingers in the gaps, so that no move is missing between the legs. */
  readonly lingers: boolean;

  private constructor(legs: Leg[], layout: Layout, lingers = false) {
    this.lingers = lingers;
    this.length = legs.reduce((sum, { stops }) => sum + stops.length, 0);
    this.#legs = legs;
    this.#layout = layout;
  }

  static ofScene({ route, trails }: SceneData, layout: Layout): Route | null {
    const legs = route.map(({ first, length, stops }) =>
      ({ first: BigInt(first), stops: unpackChanges(stops, length) }));
    return legs.length === 0 ? null : new Route(legs, layout, trails !== null);
  }

  /** From a stop for each moment, in the board's own rows and columns. */
  static through(stops: Cell[], layout: Layout): Route {
    const indices = Int32Array.from(stops, ({ row, column }) => row * layout.board.columns + column);
    return new Route([{ first: 0n, stops: indices }], layout);
  }

  static byWaypoints(waypoints: Waypoint[], layout: Layout): Route {
    const legs: { first: bigint; stops: number[] }[] = [];
    for (const [position, { moment, index }] of waypoints.entries()) {
      if (waypoints[position - 1]?.moment !== moment - 1n) legs.push({ first: moment, stops: [] });
      legs[legs.length - 1].stops.push(index);
    }
    return new Route(legs.map(({ first, stops }) => ({ first, stops: Int32Array.from(stops) })), layout, true);
  }

  /** Follows the piece on `target` back from the film's frame, as far as the film goes; null if there is none. */
  static traced(film: Film, layout: Layout, leaps: Reach, piece: number, target: Cell): Route | null {
    const holdsPiece = (cell: Cell): boolean => (film.marks[layout.indexOf(cell)] & piece) !== 0;
    if (!holdsPiece(target)) return null;
    const lastFrame = film.frame;
    const stops = [target];
    while (film.frame > film.spanOf(lastFrame).firstFrame) {
      film.seek(film.frame - 1);
      // Only a piece that may wait is on a cell twice in a row, and the cell may be closed the second time.
      const previous = [stops[0], ...leaps.cellsFrom(stops[0])].find(holdsPiece);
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

  /** The last `most` cells that lead to the moment's with no move missing, and whether they start at moment 0. */
  cellsUpTo(moment: bigint, most: number): { cells: Cell[]; hasStart: boolean } {
    const holdsMoment = ({ first, stops }: Leg): boolean => moment >= first && moment < first + BigInt(stops.length);
    const legs = this.lingers ? this.#legs : this.#legs.filter(holdsMoment);
    const indices: number[] = [];
    for (const { first, stops } of [...legs].reverse()) {
      for (let stop = Math.min(stops.length - 1, Number(moment - first)); stop >= 0 && indices.length <= most; --stop) {
        if (stops[stop] !== indices.at(-1)) indices.push(stops[stop]);
      }
    }
    const cells = indices.slice(0, most).reverse().map((index) => this.#layout.cellOnBoard(index));
    return { cells, hasStart: indices.length <= most && legs[0]?.first === 0n };
  }
}
