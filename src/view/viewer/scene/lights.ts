import type { Cell, LightsData } from './data';
import type { Layout } from './layout';
import type { Looks } from './looks';
import { Reach } from './reach';
import { unpackGrid } from './unpack';

/** The state of each light in the window. It keeps a position's marks in step with them. */
export class Lights {
  readonly states: Uint8Array;
  readonly reach: Reach;
  readonly stateCount: number;
  readonly #data: LightsData;
  readonly #layout: Layout;
  readonly #marks: Uint32Array;
  readonly #anyStateMark: number;
  readonly #notALight: number;
  readonly #target: Uint8Array | null;
  readonly #weights: Uint8Array | null;
  /** While pressing: how many more steps each cell takes than the one to its left. */
  readonly #differences: Int32Array;

  constructor(data: LightsData, layout: Layout, looks: Looks, marks: Uint32Array) {
    this.states = new Uint8Array(layout.area);
    this.reach = new Reach(data.reach, layout);
    this.stateCount = data.stateMarks.length;
    this.#data = data;
    this.#layout = layout;
    this.#marks = marks;
    this.#anyStateMark = data.stateMarks.reduce((all, mark) => all | mark);
    this.#notALight = looks.marks('hole', 'blank', 'button');
    this.#target = data.target && unpackGrid(data.target, new Uint8Array(layout.area));
    this.#weights = data.proof && unpackGrid(data.proof.weights, new Uint8Array(layout.area));
    this.#differences = new Int32Array(layout.area);
  }

  isLight(index: number): boolean {
    return (this.#marks[index] & this.#notALight) === 0;
  }

  /** Takes the states at the start of one of the timeline's spans. */
  loadKeyframe(span: number): void {
    unpackGrid(this.#data.keyframes[span], this.states);
    for (let index = 0; index < this.states.length; ++index) this.set(index, this.states[index]);
  }

  /** Makes the presses, or with a direction of -1 takes them back. A press costs its runs, not its cells. */
  press(presses: Iterable<Cell>, direction: 1 | -1): void {
    const { rows, columns } = this.#layout;
    const { stateCount } = this;
    const differences = this.#differences;
    const touched = new Uint8Array(rows);
    for (const press of presses) {
      this.reach.forEachStretch(press, (row, left, right, steps) => {
        touched[row] = 1;
        differences[row * columns + left] += direction * steps;
        if (right < columns) differences[row * columns + right] -= direction * steps;
      });
    }
    for (let row = 0; row < rows; ++row) {
      if (!touched[row]) continue;
      for (let index = row * columns, steps = 0; index < (row + 1) * columns; ++index) {
        steps += differences[index];
        differences[index] = 0;
        if (steps !== 0) this.set(index, (this.states[index] + (steps % stateCount) + stateCount) % stateCount);
      }
    }
  }

  /** How many lights are not at their target. Where any one state will do, that is the commonest. */
  countWrong(): number {
    const counts = new Array<number>(this.stateCount).fill(0);
    for (let index = 0; index < this.states.length; ++index) {
      if (this.isLight(index)) counts[this.#stepsPastTarget(index)] += 1;
    }
    return counts.reduce((sum, count) => sum + count) - (this.#target ? counts[0] : Math.max(...counts));
  }

  /** The text itself, unless it states the proof: then with the total that the lights now give. */
  withCurrentTotal(text: string): string {
    const { proof } = this.#data;
    if (!proof || !this.#weights || !text.startsWith(proof.before)) return text;
    const total = this.#weights.reduce((sum, weight, index) => sum + weight * this.#stepsPastTarget(index), 0);
    return `${proof.before}${total}${proof.after}`;
  }

  #stepsPastTarget(index: number): number {
    return (this.states[index] + this.stateCount - (this.#target?.[index] ?? 0)) % this.stateCount;
  }

  set(index: number, state: number): void {
    if (!this.isLight(index)) return;
    this.states[index] = state;
    this.#marks[index] = (this.#marks[index] & ~this.#anyStateMark) | this.#data.stateMarks[state];
  }
}
