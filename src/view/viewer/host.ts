// What a program that mounts the viewer may give it. Here rows, columns, lights and buttons all count from 0.

import type { GameStorage } from './game/game_store';
import type { Cell } from './scene/data';

/** A cell of the whole board, or where there is no grid, a light or a button. */
export type Place = Cell | { bank: string; index: number };

/** Takes the taps, clicks and Enter keys on cells outside a game. It may answer by showing a new scene. */
export interface Editor {
  /** Says what a tap does, such as "Tap a light to switch it." */
  prompt: string;
  tapped(place: Place): void;
}

export interface Solution {
  /** How often to press each button; on a grid, each cell, row by row. */
  presses: ArrayLike<number>;
  /** No solution has fewer presses. */
  lowerBound: number;
}

/** Solves the scene's game from these lights, which on a grid go row by row with 0 for a hole. */
export type FindShortest = (lights: Uint8Array, signal: AbortSignal) => Promise<Solution | null>;

/** Gives a route to the cell, with a stop for each second from 0 to this one, or null if it is too long to find. */
export type FindRoute = (cell: Cell, second: bigint, signal: AbortSignal) => Promise<Cell[] | null>;

export interface ViewerOptions {
  /** Whether to show the scene's title and facts. The default is true. */
  heading?: boolean;
  /**
   * For a program whose scene changes at every tap. The outcome goes beside or below the board, so that its length
   * never moves the cells, and children of the viewer's `element` can fill the slots "tools", "answer" and
   * "route-rest". Playback is called Watch, which leaves Play to the program, and Ctrl+Z is left to it too.
   */
  embedded?: boolean;
  /** Where to listen for keys. The default is the viewer itself, so they work while the focus is inside it. */
  keyboard?: EventTarget;
  /** Gives the place to keep a game in, so that it outlives a reload. It may throw, as `sessionStorage` can. */
  storage?: () => GameStorage;
  /**
   * Is asked when the scene alone cannot prove a hint the shortest. The signal fires once the position has changed,
   * and a late answer is dropped. After null or a rejection, the unproved hint stands.
   */
  findShortest?: FindShortest;
  /** Is asked when the scene holds only the last moves of a route to a tapped piece. */
  findRoute?: FindRoute;
  /** Hears how many presses the game has, whenever that changes. */
  onPresses?: (count: number) => void;
  /** Hears when the reader starts or stops playing. */
  onPlaying?: (playing: boolean) => void;
}
