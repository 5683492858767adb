import { Unpacker, scene } from './scene.js';

/** @typedef {import('./scene.js').Cell} Cell */

const NO_FOCUS = -1;

/** The scene's timeline, with the window as it is at the current frame. */
export class Film {
  length = scene.timeline.spans.reduce((sum, span) => sum + span.length, 0);
  frame = scene.timeline.shown;
  marks = new Uint32Array(scene.window.rows * scene.window.columns);

  #shownNumbers = scene.picture.numbers.split(' ');
  #gains = new Int32Array(this.marks.length);
  #focuses = new Float64Array(this.length);
  /** The edits that lead to a frame end at its entry. */
  #editEnds = new Uint32Array(this.length);
  /** Three numbers an edit: the cell, its toggled marks and its gain. */
  #edits;

  constructor() {
    const marks = new Unpacker(scene.picture.marks);
    this.marks = this.marks.map(() => marks.next());

    const frames = new Unpacker(scene.timeline.frames);
    let editCount = 0;
    for (let frame = 0, focus = 0; frame < this.length; ++frame) {
      const head = frames.next();
      editCount += head >> 1;
      this.#editEnds[frame] = editCount;
      if (head & 1) focus += frames.nextSigned();
      this.#focuses[frame] = head & 1 ? focus : NO_FOCUS;
    }

    const edits = new Unpacker(scene.timeline.edits);
    this.#edits = new Int32Array(3 * editCount);
    for (let at = 0, cell = 0; at < this.#edits.length; at += 3) {
      cell += edits.nextSigned();
      this.#edits[at] = cell;
      [this.#edits[at + 1], this.#edits[at + 2]] = scene.timeline.editKinds[edits.next()];
    }
  }

  /** @param {number} frame Clamped to the film. */
  seek(frame) {
    const target = Math.max(0, Math.min(this.length - 1, frame));
    const direction = Math.sign(target - this.frame);
    const end = 3 * this.#editEnds[Math.max(target, this.frame)];
    for (let at = 3 * this.#editEnds[Math.min(target, this.frame)]; at < end; at += 3) {
      this.marks[this.#edits[at]] ^= this.#edits[at + 1];
      this.#gains[this.#edits[at]] += direction * this.#edits[at + 2];
    }
    this.frame = target;
  }

  /** @param {number} index */
  numberAt(index) {
    const gain = this.#gains[index];
    return gain === 0 ? this.#shownNumbers[index] : String(BigInt(this.#shownNumbers[index]) + BigInt(gain));
  }

  /**
   * @param {number} frame
   * @returns {Cell | null}
   */
  focusAt(frame) {
    const index = this.#focuses[frame];
    if (index === NO_FOCUS) return null;
    const { columns } = scene.board;
    return { row: Math.floor(index / columns) - scene.corner.row, column: (index % columns) - scene.corner.column };
  }

  /**
   * The frame's moment, and the first frame of the unbroken stretch that holds it.
   * @param {number} frame
   */
  locate(frame) {
    let spanStart = 0;
    for (const span of scene.timeline.spans) {
      if (frame < spanStart + span.length) return { moment: BigInt(span.first) + BigInt(frame - spanStart), spanStart };
      spanStart += span.length;
    }
    throw new RangeError(`there is no frame ${frame}`);
  }
}
