// Solves the problem whenever it changes. Every job has the signal of its own attempt, which the next attempt fires,
// so nothing from an earlier problem can arrive once there is a later one.

import { batch, effect, signal, untracked } from '@preact/signals';
import { type SceneData, unpackAhead } from '../../../src/view/viewer/viewer';
import type { Check, Flip, Problem } from '../model/problem';
import type { Progress } from '../solver/messages';
import { Refusal } from '../solver/pool';
import { countSolutions, sceneOf } from '../solver/questions';
import { check, problem } from './history';
import { messageOf } from './notice';
import { type Presentation, present } from './presentation';
import { drawnProblem } from './tools';

/** An answer that comes sooner than this replaces the last one directly, with no flicker between them. */
const MILLISECONDS_BEFORE_SKETCH = 80;
const MILLISECONDS_BETWEEN_REPORTS = 200;
/** A larger scene is unpacked and shown in two tasks, so that taps get in between. */
const MOST_CELLS_AT_ONCE = 50_000;
const USUAL_BUDGET = 10;
/** With more digits than this in the number of solutions, the shortest ones are not counted. */
const MOST_SIFTED_DIGITS = 7;

/** What the viewer draws. An answer is only ever shown together with its own board. */
export interface Shown extends Presentation {
  problem: Problem;
  check?: Check;
  isAnswer: boolean;
}

export type Status =
  | { kind: 'starting' | 'answered' | 'cancelled' }
  | { kind: 'solving'; progress?: Progress }
  | { kind: 'failed'; message: string; outOfTime: boolean };

export const shown = signal<Shown | null>(null);
export const status = signal<Status>({ kind: 'starting' });
/** In decimal digits, once known; null if they cannot be found. */
export const counts = signal<{ all?: string | null; shortest?: string | null }>({});
/** In seconds, once the solver's own has proved too short. */
export const budget = signal<number | undefined>(undefined);

let attempt = new AbortController();
/** Drawing the bare board outlives Cancel and later taps, or a run of taps would show nothing; but not an answer. */
let sketch: AbortController | null = null;
/** Whether anything has changed since the board was last drawn. An undo may have changed it back. */
let isBehind = true;

async function prepare(scene: SceneData | null): Promise<void> {
  if (!scene || scene.window.rows * scene.window.columns <= MOST_CELLS_AT_ONCE) return;
  unpackAhead(scene);
  await new Promise((done) => setTimeout(done));
}

async function drawBareBoard(): Promise<void> {
  if (sketch) return;
  const { signal: stop } = (sketch = new AbortController());
  while (isBehind) {
    const bare = problem.value;
    const question = { problem: drawnProblem.value, hidesSolution: true };
    const scene = await sceneOf(question, { signal: stop }).then((drawn) => ({ ...drawn, game: null }), () => null);
    await prepare(scene);
    if (stop.aborted) return;
    isBehind = question.problem !== drawnProblem.value;
    // The viewer has painted the lights of later taps already, and an earlier board would take them back.
    if (!isBehind || bare.puzzle !== 'flip') shown.value = scene && { problem: bare, scene, isAnswer: false };
  }
  sketch = null;
}

async function count(flip: Flip, stop: AbortSignal): Promise<void> {
  const all = await countSolutions(flip, 'all', { signal: stop }).catch(() => null);
  if (stop.aborted) return;
  const sifts = all !== null && all !== '1' && all.length <= MOST_SIFTED_DIGITS && flip.fewest;
  counts.value = { all };
  const shortest = sifts ? await countSolutions(flip, 'shortest', { signal: stop }).catch(() => null) : null;
  if (!stop.aborted) counts.value = { all, shortest };
}

async function solve(seconds?: number): Promise<void> {
  attempt.abort();
  const { signal: stop } = (attempt = new AbortController());
  const asked = { problem: problem.value, check: check.value };
  const started = performance.now();
  status.value = { kind: 'starting' };
  const patience = setTimeout(() => void (stop.aborted || drawBareBoard()), MILLISECONDS_BEFORE_SKETCH);
  let told: Progress | undefined;
  const report = (): void => {
    if (stop.aborted) return;
    const spent = seconds && { stage: told?.stage ?? '', fraction: (performance.now() - started) / 1000 / seconds };
    status.value = { kind: 'solving', progress: spent || told };
  };
  const ticker = setInterval(report, MILLISECONDS_BETWEEN_REPORTS);
  try {
    const question = { ...asked, problem: drawnProblem.value, budget: seconds };
    const scene = await sceneOf(question, { signal: stop, onProgress: (progress) => (told = progress) });
    const presentation = present(scene, asked.problem, asked.check);
    await prepare(presentation.scene);
    if (stop.aborted) return;
    sketch?.abort();
    sketch = null;
    isBehind = false;
    batch(() => {
      shown.value = { ...asked, ...presentation, isAnswer: true };
      status.value = { kind: 'answered' };
      counts.value = {};
    });
    const isSolved = ['solved', 'unproved'].includes(scene.headline.tone) && !asked.check;
    if (isSolved && asked.problem.puzzle === 'flip') void count(asked.problem, stop);
  } catch (error) {
    if (stop.aborted) return;
    const outOfTime = error instanceof Refusal && error.fault.kind === 'budget';
    status.value = { kind: 'failed', message: messageOf(error), outOfTime };
    void drawBareBoard();
  } finally {
    clearTimeout(patience);
    clearInterval(ticker);
    if (!stop.aborted) budget.value = seconds;
  }
}

/** What an earlier try found for the same problem stays. */
export function cancel(): void {
  attempt.abort();
  status.value = { kind: !isBehind && shown.value?.isAnswer ? 'answered' : 'cancelled' };
}

export function solveAgain(): void {
  void solve();
}

export function longerBudget(): number {
  return (budget.value ?? USUAL_BUDGET) * 6;
}

export function solveForLonger(): void {
  void solve(longerBudget());
}

export function watchProblem(): void {
  effect(() => {
    void [drawnProblem.value, check.value];
    isBehind = true;
    untracked(() => void solve());
  });
}
