import type { FindShortest, Solution } from '../host';
import type { Cell, GameData, LightsData } from '../scene/data';
import type { Film } from '../scene/film';
import type { Layout } from '../scene/layout';
import { Lights } from '../scene/lights';
import type { Looks } from '../scene/looks';
import type { Position } from '../scene/position';
import { type Advice, Guide } from './guide';

/** Trying every press takes the square of this many steps. */
const MOST_TRIED_CELLS = 2500;

/** The reader's own attempt at the board, which is never cropped. */
export class Game implements Position {
  readonly marks: Uint32Array;
  readonly lights: Lights;
  /** The best way that is known from the start; null if the board is impossible, or won as it stands. */
  par: Advice | null;
  /** The index of each cell that was pressed. */
  readonly history: number[] = [];
  revision = Symbol();
  wrong: number;
  /** From when a hint is asked for until the next press. */
  advice: Advice | 'hopeless' | null = null;

  readonly #film: Film;
  readonly #layout: Layout;
  readonly #guide: Guide | null;
  readonly #button: number;
  #search: AbortController | null = null;

  constructor(data: GameData, lights: LightsData, film: Film, layout: Layout, looks: Looks) {
    const filmsOwn = looks.marks('press', 'presses', 'pressed', 'fault');
    this.marks = film.marks.map((marks) => marks & ~filmsOwn);
    this.lights = new Lights(lights, layout, looks, this.marks);
    this.lights.loadKeyframe(0);
    this.wrong = this.lights.countWrong();
    this.#film = film;
    this.#layout = layout;
    this.#button = looks.marks('button');
    this.#guide = data.solution && new Guide(data, data.solution, layout.area, this.lights.stateCount);
    this.par = this.won ? null : this.#advise();
  }

  get won(): boolean {
    return this.wrong === 0;
  }

  get searching(): boolean {
    return this.#search !== null;
  }

  get lastPress(): Cell | null {
    const index = this.history.at(-1);
    return index === undefined ? null : this.#layout.cellAt(index);
  }

  get hint(): Cell | null {
    return this.advice && this.advice !== 'hopeless' ? this.#layout.cellAt(this.advice.cell) : null;
  }

  digitsAt(layer: number, index: number): string {
    return this.#film.holdsStates(layer) ? String(this.lights.states[index]) : this.#film.digitsAt(layer, index);
  }

  canPress(index: number): boolean {
    if (!(index in this.marks)) return false;
    return this.#layout.banks.length > 1 ? (this.marks[index] & this.#button) !== 0 : this.lights.isLight(index);
  }

  /** Cells that cannot be pressed are passed over. */
  press(cells: number[]): void {
    const presses = cells.filter((index) => this.canPress(index));
    for (const index of presses) this.history.push(index);
    this.#apply(presses, 1);
  }

  undo(count: number): void {
    this.#apply(this.history.splice(Math.max(0, this.history.length - count)), -1);
  }

  askHint(): void {
    if (!this.won) this.advice = this.#advise() ?? 'hopeless';
  }

  /** Asks a solver to better an unproved hint. `settled` is called unless the search is stopped first. */
  search(findShortest: FindShortest, settled: () => void): void {
    if (this.#search || !this.advice || this.advice === 'hopeless' || this.advice.shortest) return;
    this.#search = new AbortController();
    const { signal } = this.#search;
    const settle = (solution: Solution | null): void => {
      if (signal.aborted) return;
      this.#search = null;
      if (solution) this.#adopt(solution);
      settled();
    };
    const lights = Uint8Array.from(this.#layout.indicesOf('lights'), (index) => this.lights.states[index]);
    findShortest(lights, signal).then(settle, () => settle(null));
  }

  stopSearch(): void {
    this.#search?.abort();
    this.#search = null;
  }

  #adopt({ presses, lowerBound }: Solution): void {
    const way = new Uint8Array(this.marks.length);
    this.#layout.indicesOf('buttons').forEach((index, button) => (way[index] = presses[button]));
    this.#guide?.adopt(way, lowerBound);
    this.advice = this.#advise();
    if (this.history.length === 0) this.par = this.advice;
  }

  #apply(presses: number[], direction: 1 | -1): void {
    if (presses.length === 0) return;
    this.stopSearch();
    this.lights.press(presses.map((index) => this.#layout.cellAt(index)), direction);
    for (const index of presses) this.#guide?.notePress(index, direction);
    this.wrong = this.lights.countWrong();
    this.advice = null;
    this.revision = Symbol();
  }

  #advise(): Advice | null {
    return this.#guide?.advise(() => this.#findWinningPress()) ?? null;
  }

  #findWinningPress(): number | null {
    if (this.marks.length > MOST_TRIED_CELLS) return null;
    for (let index = 0; index < this.marks.length; ++index) {
      if (!this.canPress(index)) continue;
      const press = [this.#layout.cellAt(index)];
      this.lights.press(press, 1);
      const wins = this.lights.countWrong() === 0;
      this.lights.press(press, -1);
      if (wins) return index;
    }
    return null;
  }
}
