import type { Cell, SceneData } from './data';
import type { Film } from './film';
import type { Layout } from './layout';
import { Unpacker, unpackChanges } from './unpack';

/** A cell, by its index on the board, at a moment. */
export interface Waypoint {
  moment: bigint;
  index: number;
}

/** The ways by which the cells of a heat map are first reached. */
export class Trails {
  readonly #starts: Uint32Array;
  readonly #stops: Int32Array;

  constructor({ lengths, stops }: NonNullable<SceneData['trails']>, readonly film: Film, readonly layout: Layout) {
    const unpacker = new Unpacker(lengths);
    let total = 0;
    this.#starts = Uint32Array.from({ length: layout.area + 1 }, (_, cell) => (total += cell && unpacker.next()));
    this.#stops = unpackChanges(stops, total);
  }

  /** The way to a cell that is reached, from its start or from where it enters the window. */
  leadingTo(target: Cell): Waypoint[] {
    const { film, layout } = this;
    const waypoints: Waypoint[] = [];
    for (let cell = target; layout.contains(cell);) {
      const inWindow = layout.indexOf(cell);
      let moment = BigInt(film.digitsAt(0, inWindow));
      waypoints.push({ moment, index: layout.boardIndexOf(cell) });
      const trail = this.#stops.subarray(this.#starts[inWindow], this.#starts[inWindow + 1]);
      if (trail.length === 0) break;
      for (const index of trail.subarray(0, -1)) waypoints.push({ moment: --moment, index });
      cell = layout.cellOnBoard(trail[trail.length - 1]);
    }
    return waypoints.reverse();
  }
}
