import type { Cell, SceneData } from './data';
import type { Layout } from './layout';
import { Lights } from './lights';
import type { Looks } from './looks';
import type { Position } from './position';
import { Unpacker, unpackDigits, unpackGrid } from './unpack';

const NO_FOCUS = -1;

/** Frames whose moments follow each other without a gap. */
export interface Span {
  firstFrame: number;
  lastFrame: number;
  firstMoment: bigint;
}

/** The scene's timeline, with the window as it is at the current frame. */
export class Film implements Position {
  readonly spans: Span[] = [];
  readonly length: number = 0;
  readonly marks: Uint32Array;
  readonly lights: Lights | null;
  frame: number;
  revision = Symbol();

  readonly #layout: Layout;
  /** The numbers at the shown frame, and what each has gained since. */
  readonly #layers: ({ shown: (index: number) => string; gains: Int32Array } | null)[];
  readonly #focuses: Int32Array;
  /** The edits that lead to a frame end at its entry. */
  readonly #editEnds: Uint32Array;
  readonly #editedCells: Uint32Array;
  readonly #editKinds: SceneData['timeline']['editKinds'];
  readonly #kindOfEdit: Uint32Array;

  constructor({ timeline, marks, layers, lights }: SceneData, layout: Layout, looks: Looks) {
    for (const { first, length } of timeline.spans) {
      this.spans.push({ firstFrame: this.length, lastFrame: this.length + length - 1, firstMoment: BigInt(first) });
      this.length += length;
    }
    this.frame = timeline.shown;
    this.marks = unpackGrid(marks, new Uint32Array(layout.area));
    this.#layout = layout;
    this.#layers = layers.map(({ values }) =>
      values && { shown: unpackDigits(values, layout.area), gains: new Int32Array(layout.area) });

    this.#focuses = new Int32Array(this.length);
    this.#editEnds = new Uint32Array(this.length);
    const frames = new Unpacker(timeline.frames);
    let editCount = 0;
    for (let frame = 0, focus = 0; frame < this.length; ++frame) {
      const head = frames.next();
      editCount += head >> 1;
      this.#editEnds[frame] = editCount;
      if (head & 1) focus += frames.nextSigned();
      this.#focuses[frame] = head & 1 ? focus : NO_FOCUS;
    }

    this.#editKinds = timeline.editKinds;
    this.#editedCells = new Uint32Array(editCount);
    this.#kindOfEdit = new Uint32Array(editCount);
    const edits = new Unpacker(timeline.edits);
    for (let edit = 0, cell = 0; edit < editCount; ++edit) {
      cell += edits.nextSigned();
      this.#editedCells[edit] = cell;
      this.#kindOfEdit[edit] = edits.next();
    }

    this.lights = lights && new Lights(lights, layout, looks, this.marks);
    this.#moveLights(null, this.frame);
  }

  get moment(): bigint {
    return this.momentOf(this.frame);
  }

  /** The frame is clamped to the film. */
  seek(frame: number): void {
    const target = Math.max(0, Math.min(this.length - 1, frame));
    const direction = Math.sign(target - this.frame);
    const end = this.#editEnds[Math.max(target, this.frame)];
    for (let edit = this.#editEnds[Math.min(target, this.frame)]; edit < end; ++edit) {
      const cell = this.#editedCells[edit];
      const [toggled, layer, added] = this.#editKinds[this.#kindOfEdit[edit]];
      const numbers = this.#layers[layer];
      this.marks[cell] ^= toggled;
      if (numbers) numbers.gains[cell] += direction * added;
    }
    this.#moveLights(this.frame, target);
    this.frame = target;
    this.revision = Symbol();
  }

  /** Until the film next moves. */
  setLight(index: number, state: number): void {
    this.lights?.set(index, state);
    this.revision = Symbol();
  }

  holdsStates(layer: number): boolean {
    return this.#layers[layer] === null;
  }

  digitsAt(layer: number, index: number): string {
    const numbers = this.#layers[layer];
    if (!numbers) return String(this.lights?.states[index]);
    const gain = numbers.gains[index];
    return gain === 0 ? numbers.shown(index) : String(BigInt(numbers.shown(index)) + BigInt(gain));
  }

  focusAt(frame: number): Cell | null {
    const index = this.#focuses[frame] ?? NO_FOCUS;
    return index === NO_FOCUS ? null : this.#layout.cellOnBoard(index);
  }

  spanOf(frame: number): Span {
    const span = this.spans.find(({ lastFrame }) => frame <= lastFrame);
    if (!span) throw new RangeError(`there is no frame ${frame}`);
    return span;
  }

  momentOf(frame: number): bigint {
    const { firstFrame, firstMoment } = this.spanOf(frame);
    return firstMoment + BigInt(frame - firstFrame);
  }

  /** Edits leave the lights alone: within a span, each frame presses its focus. */
  #moveLights(from: number | null, to: number): void {
    if (!this.lights) return;
    const span = this.spanOf(to);
    if (from === null || this.spanOf(from) !== span) {
      this.lights.loadKeyframe(this.spans.indexOf(span));
      from = span.firstFrame;
    }
    this.lights.press(this.#focusesAfter(Math.min(from, to), Math.max(from, to)), to > from ? 1 : -1);
  }

  *#focusesAfter(first: number, last: number): Iterable<Cell> {
    for (let frame = first + 1; frame <= last; ++frame) yield this.#layout.cellOnBoard(this.#focuses[frame]);
  }
}
