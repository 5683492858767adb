// The scene that page.cpp wrote into the page. puzzle/scene.hpp and view/looks.hpp say what its members mean.
// In the scripts, a cell counts from the window's corner, and may lie outside the window.

/** @typedef {{row: number, column: number}} Cell */
/** @typedef {{rows: number, columns: number}} Size */
/** @typedef {{path: string, fill: string, stroke: string, width: number}} Shape */
/**
 * @typedef {object} Look
 * @property {number} mark
 * @property {string} name
 * @property {Shape[]} shapes
 * @property {string} tint
 * @property {string} numberColour
 * @property {boolean} lowersNumber
 */
/**
 * @typedef {object} Style
 * @property {Record<string, string>} light
 * @property {Record<string, string>} dark
 * @property {Look[]} looks From the bottom up.
 * @property {number} lineMarks
 * @property {number} uncountedMarks
 * @property {number} edgeMarks
 */
/**
 * @typedef {object} Timeline
 * @property {{first: string, length: number}[]} spans A moment may be too large for a number.
 * @property {string} frames Packed: twice the count of edits, plus one if the change in the focus's index follows.
 * @property {string} edits Packed: the change in the cell's index, and the index of the edit's kind.
 * @property {[number, number][]} editKinds The toggled marks, and what the cell's number gains.
 * @property {number} shown The frame that the picture is of.
 */
/**
 * @typedef {object} Scene
 * @property {string} title
 * @property {string} facts
 * @property {string} outcome
 * @property {string} tone
 * @property {string[]} notes
 * @property {Size} board
 * @property {number} origin
 * @property {Cell} corner
 * @property {Size} window
 * @property {{marks: number, meaning: string}[]} legend
 * @property {string} numbersName
 * @property {{marks: string, numbers: string}} picture The marks are packed, and the numbers have spaces between them.
 * @property {Timeline} timeline
 * @property {{before: string, after: string, focus: string, atStart: string}} caption
 * @property {boolean} hasRoute
 * @property {Size | null} leap
 * @property {{distance: number, wraps: boolean} | null} reach
 * @property {{wantsLit: boolean, solution: number[] | null} | null} game
 * @property {Style} style
 */

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

/** @type {Scene} */
export const scene = JSON.parse(element('scene', HTMLScriptElement).text);

/** Reads what PackedNumbers in page.cpp wrote. */
export class Unpacker {
  #text;
  #position = 0;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  next() {
    const firstDigit = '?'.charCodeAt(0);
    for (let value = 0, unit = 1; this.#position < this.#text.length; unit *= 32) {
      const digit = this.#text.charCodeAt(this.#position++) - firstDigit;
      value += (digit % 32) * unit;
      if (digit >= 32) return value;
    }
    throw new Error('the page is cut short');
  }

  nextSigned() {
    const value = this.next();
    return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
  }
}

/** @param {string} name */
export function markNamed(name) {
  const look = scene.style.looks.find((other) => other.name === name);
  if (!look) throw new Error(`no look is named ${name}`);
  return look.mark;
}

/** @param {Cell} cell */
export function inWindow({ row, column }) {
  return row >= 0 && row < scene.window.rows && column >= 0 && column < scene.window.columns;
}

/** @param {Cell} cell */
export function indexOf({ row, column }) {
  return row * scene.window.columns + column;
}

/**
 * @param {number} index
 * @returns {Cell}
 */
export function cellAt(index) {
  return { row: Math.floor(index / scene.window.columns), column: index % scene.window.columns };
}

/**
 * As the puzzle numbers it.
 * @param {Cell} cell
 */
export function placeName({ row, column }) {
  return `${row + scene.corner.row + scene.origin},${column + scene.corner.column + scene.origin}`;
}
