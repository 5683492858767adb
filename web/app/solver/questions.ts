// What the app asks the solver about a problem.

import { Layout } from '../../../src/view/viewer/scene/layout';
import { Reach } from '../../../src/view/viewer/scene/reach';
import type { SceneData } from '../../../src/view/viewer/viewer';
import type { Request, Result } from '../../engine/call';
import { textOf } from '../../engine/memory_host';
import { withWiring } from '../model/edits';
import type { ListedGame } from '../model/games';
import { type Cell, filled, rowLengths, sizeOf } from '../model/grid';
import { type Steps, probeSize } from '../model/patterns';
import {
  type Bookmark, type Flip, type GridRule, type Knight, type Problem, hasButtonList, hasHexagons,
} from '../model/problem';
import { problemFileText } from '../model/problem_file';
import { type Watch, answered } from './pool';
import { CONTROLS, mentionsIn } from './words';

/** The most that a figure holds. */
const LONGEST_DRAWN_SIDE = 200;

type Options = Record<string, string | number | boolean | undefined>;

/** What is asked about the problem. A budget is in seconds, and without one the solver takes its own. */
export interface Question extends Bookmark {
  budget?: number;
  hidesSolution?: boolean;
}

function optionsOf({ problem, check, budget, hidesSolution }: Question): Options {
  if (hidesSolution) return { 'hide-solution': true };
  if (problem.puzzle === 'knight') return { budget };
  const fewest = check ? check.mustBeFewest : problem.fewest;
  return { budget, 'fewest': fewest || undefined, 'output-format': check?.asGrid ? 'grid' : undefined };
}

function ask(job: Request['job'], question: Question, options: Options, watch: Watch): Promise<Result> {
  const { problem, check, hidesSolution } = question;
  return answered({
    job,
    puzzle: problem.puzzle,
    options: { ...optionsOf(question), ...options },
    files: { board: problemFileText(problem), answer: hidesSolution ? undefined : check?.output },
    spellings: CONTROLS,
  }, watch);
}

async function solved(question: Question, options: Options, watch: Watch): Promise<string> {
  return textOf((await ask('solve', question, options, watch)).output);
}

export async function listGames(watch: Watch): Promise<ListedGame[]> {
  return JSON.parse(textOf((await answered({ job: 'games', puzzle: 'flip' }, watch)).output)) as ListedGame[];
}

/** The command that gives the same answer from the saved problem. */
export function commandLine(problem: Problem, file: string): string {
  return `gridsmith solve ${problem.puzzle} ${file}${optionsOf({ problem }).fewest ? ' --fewest' : ''}`;
}

export async function sceneOf(question: Question, watch: Watch): Promise<SceneData> {
  return JSON.parse(textOf((await ask('scene', question, {}, watch)).output)) as SceneData;
}

/** As the contest wants it. */
export function answerText(problem: Problem, budget: number | undefined, watch: Watch): Promise<string> {
  return solved({ problem, budget }, {}, watch);
}

/** The problem as the contest would give it. A fault, or null, says that its format cannot hold all of it. */
export async function contestInput(problem: Problem, watch: Watch): Promise<string | null> {
  const isPlus = problem.puzzle === 'flip' && problem.rule.kind === 'pattern' && problem.rule.pattern === 'plus';
  const request: Request = {
    job: 'read',
    puzzle: problem.puzzle,
    options: isPlus ? { distance: 1 } : {},
    files: { board: problemFileText(problem.puzzle === 'flip' ? { ...problem, game: undefined } : problem) },
    writing: { format: 'contest' },
  };
  const { output, notes } = await answered(request, watch);
  return notes.length === 0 ? textOf(output) : null;
}

/** In decimal digits. */
export async function countSolutions(flip: Flip, which: 'all' | 'shortest', watch: Watch): Promise<string> {
  return (await solved({ problem: { ...flip, fewest: which === 'shortest' } }, { count: true }, watch)).trim();
}

/** A shortest solution as the presses of each button, or null if there is none. */
export async function findPresses(
  flip: Flip, watch: Watch): Promise<{ presses: Uint8Array; lowerBound: number } | null> {
  const answer = JSON.parse(await solved({ problem: { ...flip, fewest: true } }, { json: true }, watch)) as
    { possible: boolean; count: number; lower_bound?: number; presses: (number | [number, number])[] };
  if (!answer.possible) return null;
  let cells = 0;
  const starts = rowLengths(flip.board).map((length) => (cells += length) - length);
  const presses = new Uint8Array(flip.rule.kind === 'buttons' ? flip.rule.buttons.length : cells);
  for (const press of answer.presses) presses[typeof press === 'number' ? press : starts[press[0]] + press[1]] += 1;
  return { presses, lowerBound: answer.lower_bound ?? answer.count };
}

/** Where a route to the knight's `path` is at each second, or null if there is none. */
export async function findStops(knight: Knight, watch: Watch): Promise<Cell[] | null> {
  const stops = [...(await solved({ problem: knight }, {}, watch)).matchAll(/(\d+) (\d+)/g)];
  return stops.length === 0 ? null : stops.map(([, row, column]) => ({ row: +row - 1, column: +column - 1 }));
}

/** Gives, for the index of a cell of a grid, the steps that its press adds to each cell. */
async function pressesOf(flip: Flip, watch: Watch): Promise<(cell: number) => number[]> {
  const scene = await sceneOf({ problem: { ...flip, game: undefined }, hidesSolution: true }, watch);
  const layout = new Layout(scene);
  const reach = scene.lights && new Reach(scene.lights.reach, layout);
  return (pressed) => {
    const steps = Array<number>(layout.area).fill(0);
    for (const cell of reach?.cellsFrom(layout.cellAt(pressed)) ?? []) steps[layout.indexOf(cell)] += cell.steps;
    return steps;
  };
}

export async function stepsOfPress(flip: Flip, rule: GridRule, watch: Watch): Promise<Steps> {
  const { rows, columns } = probeSize(sizeOf(flip.board), rule.torus);
  const stepsOf = await pressesOf({ ...flip, board: filled({ rows, columns }, '0'), target: '0' }, watch);
  const steps = stepsOf((rows >> 1) * columns + (columns >> 1));
  return Array.from({ length: rows }, (_, row) => steps.slice(row * columns, (row + 1) * columns));
}

/** The same problem, with a button of its own for each light. */
export async function asButtons(flip: Flip, watch: Watch): Promise<Flip> {
  return withWiring(flip, await pressesOf(flip, watch));
}

export async function picture(
  question: Question, kind: 'svg' | 'html', watch: Watch): Promise<{ text: string; isCropped: boolean }> {
  const { problem } = question;
  const { rows, columns } = sizeOf(problem.board);
  const first = problem.puzzle === 'flip' ? 0 : 1;
  const fits = !hasButtonList(problem) && !hasHexagons(problem) && Math.max(rows, columns) <= LONGEST_DRAWN_SIDE;
  const window = fits ? `${first},${first}:${first + rows - 1},${first + columns - 1}` : undefined;
  const { output, notes } = await ask('show', question, { window, output: `picture.${kind}` }, watch);
  return { text: textOf(output), isCropped: notes.flatMap(mentionsIn).some(({ name }) => name === 'window') };
}
