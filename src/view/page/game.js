import { cellAt, indexOf, markNamed, placeName, scene } from './scene.js';

/** @typedef {import('./scene.js').Cell} Cell */

/** The reader's own attempt at the board, which is never cropped. */
export class Game {
  #lit = markNamed('lit');
  #wantsLit;
  #reach;
  /** Presses that win from here, or null if none do. A press is its own inverse, so each one toggles its entry. */
  #remaining;
  /** @type {Cell[]} */
  #history = [];
  #hintAsked = false;

  /** @param {Uint32Array} firstMarks */
  constructor(firstMarks) {
    if (!scene.game || !scene.reach) throw new Error('the scene has no game');
    const kept = this.#lit | markNamed('proof');
    this.marks = firstMarks.map((marks) => marks & kept);
    this.#wantsLit = scene.game.wantsLit;
    this.#reach = scene.reach;
    this.#remaining = scene.game.solution && new Set(scene.game.solution);
  }

  get lastPress() {
    return this.#history.at(-1) ?? null;
  }

  /** The hinted cell, from when it is asked for until the next press. */
  get hint() {
    const [index] = this.#remaining ?? [];
    return this.#hintAsked && index !== undefined && this.#countWrong(0) !== 0 ? cellAt(index) : null;
  }

  askHint() {
    this.#hintAsked = true;
  }

  /** @param {Cell} cell */
  press(cell) {
    this.#history.push(cell);
    this.#flip(cell);
  }

  undo() {
    const cell = this.#history.pop();
    if (cell) this.#flip(cell);
  }

  describe() {
    const made = `${this.#history.length} ${this.#history.length === 1 ? 'press' : 'presses'}`;
    const state = this.#wantsLit ? 'off' : 'lit';
    const wrong = this.#countWrong(0);
    if (wrong === 0) return `Solved in ${made}!`;
    const { hint } = this;
    if (hint) return `Hint: press ${placeName(hint)}`;
    if (!this.#hintAsked) return `Your turn: ${wrong} still ${state} after ${made}`;
    const stuck = this.#countWrong(markNamed('proof'));
    return `No press helps: an odd number of the proof cells is always ${state}, now ${stuck}`;
  }

  /** @param {number} required Only cells with all of these marks count. */
  #countWrong(required) {
    const wrong = required | (this.#wantsLit ? 0 : this.#lit);
    return this.marks.reduce((count, marks) => count + Number((marks & (required | this.#lit)) === wrong), 0);
  }

  /** @param {Cell} centre */
  #flip(centre) {
    const gap = (/** @type {number} */ offset, /** @type {number} */ length) =>
      Math.min(Math.abs(offset), this.#reach.wraps ? length - Math.abs(offset) : Infinity);
    for (let index = 0; index < this.marks.length; ++index) {
      const { row, column } = cellAt(index);
      const distance = gap(row - centre.row, scene.board.rows) + gap(column - centre.column, scene.board.columns);
      if (distance <= this.#reach.distance) this.marks[index] ^= this.#lit;
    }
    if (!this.#remaining?.delete(indexOf(centre))) this.#remaining?.add(indexOf(centre));
    this.#hintAsked = false;
  }
}
