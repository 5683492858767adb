// Each takes a problem, and gives the edited one.

import {
  type Cell, type Grid, HOLE, type Size, cellsOf, contains, flattened, mapNumbers, resized, valueAt, withValue,
} from './grid';
import type { ButtonRule, Flip, Problem } from './problem';

function emptyValue({ puzzle }: Problem): string {
  return puzzle === 'knight' ? '1' : '0';
}

/** Holes stay as they are. */
export function cleared(problem: Problem): Problem {
  return { ...problem, board: problem.board.map((row) => row.replace(/\d+/g, emptyValue(problem))) };
}

export function withSize(problem: Problem, size: Size): Problem {
  const board = resized(problem.board, size, emptyValue(problem));
  if (problem.puzzle === 'even') return { ...problem, board };
  if (problem.puzzle === 'knight') {
    const { start, path } = problem;
    const nearest = { row: Math.min(start.row, size.rows - 1), column: Math.min(start.column, size.columns - 1) };
    return { ...problem, board, start: nearest, path: path && contains(size, path) ? path : null };
  }
  const target = typeof problem.target === 'string' ? problem.target : resized(problem.target, size, '0');
  const { rule } = problem;
  if (rule.kind !== 'buttons') return { ...problem, board, target };
  const buttons = rule.buttons.map((lights) => lights.filter((light) => light < size.columns));
  return { ...problem, board, target, rule: { ...rule, buttons } };
}

function withStepsBelow(rule: Flip['rule'], states: number): Flip['rule'] {
  if (rule.kind === 'diamond') return rule;
  if (rule.kind === 'pattern') {
    return { ...rule, pattern: rule.pattern.replace(/\d/g, (steps) => String(Math.min(Number(steps), states - 1))) };
  }
  const buttons = rule.buttons.map((lights) => {
    const steps = new Map<number, number>();
    return lights.filter((light) => (steps.set(light, (steps.get(light) ?? 0) + 1).get(light) ?? 0) < states);
  });
  return { ...rule, buttons };
}

/** Whatever is too high for the new states is lowered: a light, its target, and the steps of a press. */
export function withStates(flip: Flip, states: number): Flip {
  const lowered = (digits: string): string => String(Math.min(Number(digits), states - 1));
  const { board, target, rule } = flip;
  return {
    ...flip,
    states,
    rule: states < flip.states ? withStepsBelow(rule, states) : rule,
    board: mapNumbers(board, lowered),
    target: typeof target === 'string' ? target.replace(/\d+/, lowered) : mapNumbers(target, lowered),
  };
}

/** Gives each light a target of its own, which starts as the common one. */
export function withOwnTargets(flip: Flip): Flip & { target: Grid } {
  const { board, target } = flip;
  if (typeof target !== 'string') return { ...flip, target };
  return { ...flip, target: board.map((row) => row.replace(/[^,]+/g, target.replace('same', '0'))) };
}

/** Only a button for each light can lie on a grid. */
export function withButtons(flip: Flip, rule: ButtonRule, buttons: ButtonRule['buttons']): Flip {
  if (buttons.length === rule.buttons.length) return { ...flip, rule: { ...rule, buttons } };
  const target = typeof flip.target === 'string' ? flip.target : flattened(flip.target);
  return { ...flip, board: flattened(flip.board), target, rule: { ...rule, buttons, onGrid: false } };
}

/** A button lists a light once for each step. */
export function lightsOf(steps: readonly number[]): number[] {
  return steps.flatMap((count, light) => Array<number>(count).fill(light));
}

/** What a button with these lights adds to each of so many. */
export function stepsOf(lights: readonly number[], count: number, states: number): number[] {
  const steps = Array<number>(count).fill(0);
  for (const light of lights) steps[light] = (steps[light] + 1) % states;
  return steps;
}

/** Gives each light a button that does what its cell did. A grid with holes becomes a list of its lights. */
export function withWiring(flip: Flip, stepsOfCell: (cell: number) => number[]): Flip {
  const cells = flip.board.flatMap(cellsOf);
  const ofLights = <Value>(values: Value[]): Value[] => values.filter((_, cell) => cells[cell] !== HOLE);
  const listed = (grid: Grid): Grid => [ofLights(grid.flatMap(cellsOf)).join()];
  const buttons = ofLights([...cells.keys()]).map((cell) => lightsOf(ofLights(stepsOfCell(cell))));
  const wired: Flip = { ...flip, rule: { kind: 'buttons', buttons, onGrid: !cells.includes(HOLE) } };
  if (!cells.includes(HOLE)) return wired;
  if (buttons.length === 0) throw new Error('this board has no lights to wire');
  const target = typeof flip.target === 'string' ? flip.target : listed(flip.target);
  return { ...wired, board: listed(flip.board), target };
}

/** Takes the cell to its next state, and a hole to state 0. */
export function cycled(grid: Grid, cell: Cell, states: number): Grid {
  const value = valueAt(grid, cell);
  return withValue(grid, cell, value === HOLE ? '0' : String((Number(value) + 1) % states));
}

/** A knight's hole is a wall. */
export function withHoleSwitched(problem: Problem, cell: Cell): Problem {
  const value = valueAt(problem.board, cell) === HOLE ? emptyValue(problem) : HOLE;
  return { ...problem, board: withValue(problem.board, cell, value) };
}

export function withoutHoles(problem: Problem): Problem {
  return { ...problem, board: problem.board.map((row) => row.replaceAll(HOLE, emptyValue(problem))) };
}
