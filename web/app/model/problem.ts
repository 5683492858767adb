// All that the address holds. Nothing here is ever changed in place, so a new object means a new problem.

import { type Cell, type Grid, cellsOf, sizeOf } from './grid';
import { counted } from './whole';

/** A name that the solver knows, or rows of digits such as 010/110/000. Under "hex" the rows differ in length. */
export interface PatternRule {
  kind: 'pattern';
  pattern: string;
  torus: boolean;
}

export interface DiamondRule {
  kind: 'diamond';
  distance: string;
  torus: boolean;
}

export type GridRule = PatternRule | DiamondRule;

export interface ButtonRule {
  kind: 'buttons';
  /** Each lists its lights, once for each step. */
  buttons: readonly (readonly number[])[];
  /** As in Tatham's Flip, each cell is a button. Otherwise the board is one row, which lists the lights. */
  onGrid: boolean;
}

export interface Flip {
  puzzle: 'flip';
  /** The name of the known game that has this rule, which gives it its looks. */
  game?: string;
  /** For a game that counts its states from 1: digits that say that the board still counts from 0. */
  symbols?: string;
  board: Grid;
  rule: GridRule | ButtonRule;
  states: number;
  /** A state for all the lights, "same", or a state for each. */
  target: string | Grid;
  fewest: boolean;
}

export interface Knight {
  puzzle: 'knight';
  board: Grid;
  time: string;
  start: Cell;
  leap: readonly [string, string];
  /** Whether it may stay where it is. */
  wait: boolean;
  /** Whether the question is how soon it can be on a square, and not where it can be at second T. */
  earliest: boolean;
  /** The square to which a route is wanted. */
  path: Cell | null;
}

export interface Even {
  puzzle: 'even';
  board: Grid;
  fewest: boolean;
}

export type Problem = Flip | Knight | Even;
export type Puzzle = Problem['puzzle'];

/** A program's output, and how to judge it. */
export interface Check {
  output: string;
  /** Flip's presses are a grid of counts, not a list. */
  asGrid: boolean;
  mustBeFewest: boolean;
}

/** A problem, and how it is being looked at. */
export interface Bookmark {
  problem: Problem;
  check?: Check;
  playing?: boolean;
}

export const PUZZLE_NAMES: Record<Puzzle, string> = { flip: 'Lights Out', knight: 'Knight', even: 'Even' };
export const PUZZLES = Object.keys(PUZZLE_NAMES) as Puzzle[];
export const RULES = {
  knight: 'A square is open when its period divides the second. Every second the knight moves to an open ' +
    'square, unless it may wait. Where can it be at second T, or how soon can it get there?',
  even: 'A move passes one coin to a side neighbour, and each cell may move once. Make as many piles even as you can.',
};
export const MOST_STATES = 255;
export const LATEST_TIME = 10n ** 18n;

export function hasButtonList(problem: Problem): boolean {
  return problem.puzzle === 'flip' && problem.rule.kind === 'buttons' && !problem.rule.onGrid;
}

export function hasHexagons(problem: Problem): boolean {
  return problem.puzzle === 'flip' && problem.rule.kind === 'pattern' && problem.rule.pattern === 'hex';
}

/** As the knight's options name a square, counted from 1. */
export function squareName({ row, column }: Cell): string {
  return `${row + 1},${column + 1}`;
}

export function describeSize(problem: Problem): string {
  if (hasHexagons(problem)) return counted(problem.board.flatMap(cellsOf).length, 'hexagon');
  const { rows, columns } = sizeOf(problem.board);
  return hasButtonList(problem) ? counted(columns, 'light') : `${rows} × ${columns}`;
}
