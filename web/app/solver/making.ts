// New boards, from the solver's generators.

import type { Request } from '../../engine/call';
import { textOf } from '../../engine/memory_host';
import { type Grid, HOLE, cellsOf, sizeOf } from '../model/grid';
import type { Flip, Problem } from '../model/problem';
import { type ProblemFile, problemFileText, problemOfFile } from '../model/problem_file';
import { Refusal, type Watch, answered } from './pool';

type Recipe = Request['options'];

/** Each is a share of the presses that a random solution has, and the least for a small game. */
export const DIFFICULTIES = { Easy: [0.3, 2], Medium: [0.55, 3], Hard: [0.85, 4], Expert: [1.2, 5] };
export type Difficulty = keyof typeof DIFFICULTIES;

const SECONDS_FOR_A_TRY = 1;
/** A tiny game may have only one such board. */
const MOST_REPEATS = 12;

async function newBoard(problem: Problem, recipe: Recipe, watch: Watch): Promise<Grid> {
  const files = problem.puzzle === 'flip' ? { like: problemFileText(problem) } : {};
  const options = { ...recipe, format: 'problem' };
  const { output } = await answered({ job: 'gen', puzzle: problem.puzzle, options, files }, watch);
  return problemOfFile(JSON.parse(textOf(output)) as ProblemFile).board;
}

/** The same game with other lights. */
async function makeFlip(flip: Flip, recipe: Recipe, watch: Watch): Promise<Flip> {
  for (let repeats = 0; ; ++repeats) {
    const board = await newBoard(flip, recipe, watch);
    if (repeats === MOST_REPEATS || board.some((row, index) => row !== flip.board[index])) return { ...flip, board };
  }
}

/** Of the same size and rule. A flip board can be solved. */
export async function randomBoard(problem: Problem, watch: Watch): Promise<Problem> {
  if (problem.puzzle === 'flip') return makeFlip(problem, { family: 'solvable' }, watch);
  const { rows, columns } = sizeOf(problem.board);
  const recipe = problem.puzzle === 'knight' ? { 'max-period': 6, 'density': '45%' } : {};
  return { ...problem, board: await newBoard(problem, { size: `${rows}x${columns}`, ...recipe }, watch) };
}

/** A board that is proved to need exactly this many presses. */
export function levelWith(flip: Flip, presses: number, watch: Watch): Promise<Flip> {
  return makeFlip(flip, { presses }, watch);
}

/** Not every rule has boards as hard as those asked for, so it settles for fewer presses until one is found. */
export async function levelAt(flip: Flip, difficulty: Difficulty, watch: Watch): Promise<Flip> {
  const { rule, board, states } = flip;
  const buttons = rule.kind === 'buttons' ? rule.buttons : board.flatMap(cellsOf).filter((cell) => cell !== HOLE);
  const [share, least] = DIFFICULTIES[difficulty];
  let presses = Math.max(least, Math.round((share * buttons.length * (states - 1)) / 2));
  for (;; presses = Math.floor(presses * 0.8)) {
    try {
      return await makeFlip(flip, { presses, budget: SECONDS_FOR_A_TRY }, watch);
    } catch (error) {
      if (!(error instanceof Refusal) || presses === 1) throw error;
    }
  }
}
