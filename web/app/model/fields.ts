// A problem as named pieces of text, which a link stores. docs/internals/app.md lists them.
// Only their shape is checked here. The solver judges the values, as it does any input.

import * as v from 'valibot';
import { type Cell, type Grid, LONGEST_SIDE, MOST_CELLS, cellsOf, contains, rowLengths, sizeOf } from './grid';
import { type Flip, MOST_STATES, type Problem, type Bookmark, hasButtonList, hasHexagons, squareName } from './problem';

export const DIGITS = '0123456789';

export type Fields = Record<string, string>;

function holdsCells(grid: Grid): boolean {
  const count = rowLengths(grid).reduce((sum, length) => sum + length);
  return count <= MOST_CELLS && grid.every((row) => !/[^\d,_]|\d{21}|_[^,]|[^,]_|(^|,)(,|$)/.test(row));
}

const whole = v.pipe(v.string(), v.regex(/^\d{1,20}$/));
const flag = v.pipe(v.picklist(['0', '1']), v.transform((digit) => digit === '1'));
const pair = v.pipe(v.string(), v.regex(/^\d{1,20},\d{1,20}$/),
  v.transform((text) => cellsOf(text) as [string, string]));
const square = v.pipe(pair,
  v.transform(([row, column]): Cell => ({ row: Number(row) - 1, column: Number(column) - 1 })));
const grid = v.pipe(v.string(), v.transform((text): Grid => text.split('/', MOST_CELLS + 1)), v.check(holdsCells));
const buttonList = v.pipe(v.string(), v.regex(/^[\d,/]*$/), v.transform((text) => text.split('/', MOST_CELLS + 1)),
  v.maxLength(MOST_CELLS), v.transform((lists) => lists.map((lights) => (lights.match(/\d+/g) ?? []).map(Number))));

const problemSchema = v.variant('puzzle', [
  v.object({
    puzzle: v.literal('flip'),
    game: v.optional(v.pipe(v.string(), v.regex(/^[a-z\d-]+$/))),
    symbols: v.optional(v.pipe(v.string(), v.check((digits) => DIGITS.startsWith(digits)))),
    board: grid,
    states: v.optional(v.pipe(whole, v.transform(Number), v.minValue(2), v.maxValue(MOST_STATES)), '2'),
    pattern: v.optional(v.pipe(v.string(), v.regex(/^([a-z]+|\d[\d/]*)$/)), 'plus'),
    distance: v.optional(whole),
    torus: v.optional(flag, '0'),
    buttons: v.optional(buttonList),
    grid: v.optional(flag, '0'),
    target: v.optional(v.union([whole, v.literal('same')]), '0'),
    goal: v.optional(grid),
    fewest: v.optional(flag, '1'),
  }),
  v.object({
    puzzle: v.literal('knight'),
    board: grid,
    time: whole,
    start: square,
    leap: v.optional(pair, '1,2'),
    wait: v.optional(flag, '0'),
    earliest: v.optional(flag, '0'),
    path: v.optional(square),
  }),
  v.object({ puzzle: v.literal('even'), board: grid, fewest: v.optional(flag, '1') }),
]);

const activitySchema = v.object({
  play: v.optional(flag, '0'),
  output: v.optional(v.string()),
  outputGrid: v.optional(flag, '0'),
  outputFewest: v.optional(flag, '0'),
});

function damaged(field: string): Error {
  return new Error(`its "${field}" is missing or damaged`);
}

function parse<Schema extends v.GenericSchema>(schema: Schema, fields: Fields): v.InferOutput<Schema> {
  const result = v.safeParse(schema, fields, { abortEarly: true });
  if (!result.success) throw damaged(v.getDotPath(result.issues[0]) ?? 'puzzle');
  return result.output;
}

/** What the editors take for granted, by the field that is at fault if it does not hold. */
function assumptionsOf(problem: Problem): Record<string, boolean> {
  const size = sizeOf(problem.board);
  const area = size.rows * size.columns;
  const lengths = rowLengths(problem.board);
  const fits = hasButtonList(problem) ? size.rows === 1 : Math.max(size.rows, size.columns) <= LONGEST_SIDE;
  const board = fits && (hasHexagons(problem) || lengths.every((length) => length === size.columns));
  if (problem.puzzle === 'even') return { board };
  if (problem.puzzle === 'knight') {
    return { board, start: contains(size, problem.start), path: !problem.path || contains(size, problem.path) };
  }
  const { rule, target } = problem;
  const goal = typeof target === 'string' || rowLengths(target).join() === lengths.join();
  if (rule.kind !== 'buttons') return { board, goal };
  return {
    board: board && !problem.board.some((row) => row.includes('_')),
    goal,
    buttons: rule.buttons.every((lights) => lights.every((light) => light < area)),
    grid: !rule.onGrid || (rule.buttons.length === area && area <= LONGEST_SIDE),
  };
}

function assemble(fields: Fields): Problem {
  const read = parse(problemSchema, fields);
  if (read.puzzle === 'even') return read;
  if (read.puzzle === 'knight') return { ...read, path: read.path ?? null };
  const { game, symbols, board, states, pattern, distance, torus, buttons, fewest } = read;
  let rule: Flip['rule'] = { kind: 'pattern', pattern, torus };
  if (distance !== undefined) rule = { kind: 'diamond', distance, torus };
  if (buttons !== undefined) rule = { kind: 'buttons', buttons, onGrid: read.grid };
  return { puzzle: 'flip', game, symbols, board, rule, states, target: read.goal ?? read.target, fewest };
}

/** Throws an error that names the field at fault. */
export function problemOf(fields: Fields): Problem {
  const problem = assemble(fields);
  for (const [field, holds] of Object.entries(assumptionsOf(problem))) if (!holds) throw damaged(field);
  return problem;
}

export function bookmarkOf(fields: Fields): Bookmark {
  const problem = problemOf(fields);
  const { play, output, outputGrid, outputFewest } = parse(activitySchema, fields);
  if (output !== undefined) return { problem, check: { output, asGrid: outputGrid, mustBeFewest: outputFewest } };
  return { problem, playing: play && problem.puzzle === 'flip' };
}

/** Leaves out those that are false. */
function stated(fields: Record<string, string | boolean | null | undefined>): Fields {
  const entries = Object.entries(fields).filter(([, value]) => value === true || typeof value === 'string');
  return Object.fromEntries(entries.map(([name, value]) => [name, value === true ? '1' : String(value)]));
}

export function ruleFields({ rule, states, target }: Flip): Fields {
  return stated({
    pattern: rule.kind === 'pattern' && rule.pattern !== 'plus' && rule.pattern,
    distance: rule.kind === 'diamond' && rule.distance,
    torus: rule.kind !== 'buttons' && rule.torus,
    buttons: rule.kind === 'buttons' && rule.buttons.join('/'),
    grid: rule.kind === 'buttons' && rule.onGrid,
    states: states !== 2 && String(states),
    target: typeof target === 'string' && target !== '0' && target,
    goal: typeof target !== 'string' && target.join('/'),
  });
}

export function fieldsOf({ problem, check, playing }: Bookmark): Fields {
  return stated({
    puzzle: problem.puzzle,
    ...(problem.puzzle === 'flip' && { game: problem.game, ...ruleFields(problem) }),
    ...(problem.puzzle === 'knight' && {
      time: problem.time,
      start: squareName(problem.start),
      leap: problem.leap.join() !== '1,2' && problem.leap.join(),
      wait: problem.wait,
      earliest: problem.earliest,
      path: problem.path && squareName(problem.path),
    }),
    fewest: problem.puzzle !== 'knight' && !problem.fewest && '0',
    play: playing,
    outputGrid: check?.asGrid,
    outputFewest: check?.mustBeFewest,
    output: check?.output,
    board: problem.board.join('/'),
    // A link that has lost its tail may still hold a whole, smaller board.
    end: true,
  });
}
