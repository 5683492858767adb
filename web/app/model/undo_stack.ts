import type { Problem, Puzzle } from './problem';

export const MOST_STEPS = 2000;
export const MOST_BYTES = 128 << 20;
const BYTES_OF_A_REFERENCE = 8;

type Part = string | readonly number[];

function listsOf(problem: Problem): (readonly Part[])[] {
  if (problem.puzzle !== 'flip') return [problem.board];
  const { board, target, rule } = problem;
  return [board, typeof target === 'string' ? [] : target, rule.kind === 'buttons' ? rule.buttons : []];
}

/** An edit shares the rows and buttons that it leaves alone, so only the others take memory. */
function addedBytes(problem: Problem, before: Problem): number {
  const listsBefore = listsOf(before);
  let bytes = 0;
  listsOf(problem).forEach((list, kind) => {
    if (list === listsBefore[kind]) return;
    list.forEach((part, index) => {
      const size = typeof part === 'string' ? part.length : part.length * BYTES_OF_A_REFERENCE;
      bytes += BYTES_OF_A_REFERENCE + (part === listsBefore[kind]?.[index] ? 0 : size);
    });
  });
  return bytes;
}

/** Whole problems, from the oldest on. Past either limit the oldest are forgotten. */
export class UndoStack {
  readonly #steps: { problem: Problem; bytes: number }[];
  #at = 0;

  constructor(first: Problem) {
    this.#steps = [{ problem: first, bytes: 0 }];
  }

  get present(): Problem {
    return this.#steps[this.#at].problem;
  }

  /** What Undo gives, the nearest first. */
  get past(): Problem[] {
    return this.#steps.slice(0, this.#at).map(({ problem }) => problem).reverse();
  }

  /** What Redo gives, the nearest first. */
  get future(): Problem[] {
    return this.#steps.slice(this.#at + 1).map(({ problem }) => problem);
  }

  canMove(by: number): boolean {
    return this.#at + by in this.#steps;
  }

  /** Negative to undo. It stops at either end. */
  move(by: number): void {
    this.#at = Math.max(0, Math.min(this.#steps.length - 1, this.#at + by));
  }

  push(problem: Problem): void {
    const steps = this.#steps;
    steps.splice(this.#at + 1, Infinity, { problem, bytes: addedBytes(problem, this.present) });
    let total = steps.reduce((sum, { bytes }) => sum + bytes, 0);
    const isTooLarge = (): boolean => steps.length > MOST_STEPS + 1 || (total > MOST_BYTES && steps.length > 2);
    while (isTooLarge()) total -= steps.shift()?.bytes ?? 0;
    this.#at = steps.length - 1;
  }

  /** The puzzle's problem as it was last seen. */
  latestOf(puzzle: Puzzle): Problem | undefined {
    return this.#steps.findLast(({ problem }, at) => at <= this.#at && problem.puzzle === puzzle)?.problem;
  }
}
