// What a tap on the board does.

import { computed, signal } from '@preact/signals';
import { cycled, withHoleSwitched, withOwnTargets, withoutHoles } from '../model/edits';
import { stateNamesOf } from '../model/games';
import { type Cell, type Grid, HOLE, valueAt, withValue } from '../model/grid';
import type { Even, Flip, Knight, Problem, Puzzle } from '../model/problem';
import { problem } from './history';

/** With more states than this, a tap sets a chosen one rather than going through them all. */
const MOST_CYCLED_STATES = 6;
const LARGEST_VALUE = 10n ** 18n;

export interface Tool {
  name: string;
  prompt: string;
  /** The range of the number that follows the prompt, if the tool has one. */
  values?: { least: bigint; most: bigint };
  /** Without one, the viewer takes the tap. */
  apply?: (cell: Cell, value: string) => Problem;
  /** What Clear gives, if the tool has a layer of its own. */
  clear?: () => Problem;
}

export const chosenTools = signal<Record<Puzzle, string>>({ flip: '', knight: '', even: '' });
export const chosenValues = signal<Record<Puzzle, bigint>>({ flip: 1n, knight: 2n, even: 1n });
/** The button that the wiring editor shows. */
export const chosenButton = signal(0);

function flipTools(flip: Flip): Tool[] {
  const { states, board, rule } = flip;
  const values = states > MOST_CYCLED_STATES ? { least: 0n, most: BigInt(states - 1) } : undefined;
  const changed = (grid: Grid, cell: Cell, value: string): Grid =>
    (values ? withValue(grid, cell, value) : cycled(grid, cell, states));
  const isOnOrOff = stateNamesOf(flip)[1] === 'on';
  const lights: Tool = {
    name: 'Lights',
    prompt: values ? 'Tap a light to set it to' : isOnOrOff ? 'Tap the lights that are on in your game.'
      : 'Tap each until it matches your game.',
    values,
    apply: (cell, value) => ({ ...flip, board: changed(board, cell, value) }),
  };
  const holes: Tool = {
    name: 'Holes',
    prompt: 'Tap the cells that have no light.',
    apply: (cell) => withHoleSwitched(flip, cell),
    clear: () => withoutHoles(flip),
  };
  const target: Tool = {
    name: 'Target',
    prompt: values ? 'Tap a light to make it end at' : states === 2 ? 'Tap to add or remove a dot.'
      : 'Tap to change where it must end.',
    values,
    apply: (cell, value) => {
      if (valueAt(board, cell) === HOLE) return flip;
      const own = withOwnTargets(flip);
      return { ...own, target: changed(own.target, cell, value) };
    },
    clear: () => ({ ...flip, target: '0' }),
  };
  return rule.kind === 'buttons' ? [lights, target] : [lights, holes, target];
}

function knightTools(knight: Knight): Tool[] {
  const { board, earliest } = knight;
  const prompt = earliest ? 'Tap for a route. Small numbers are periods.' : 'Tap a knight for a route to its square.';
  return [{ name: 'Route', prompt }, {
    name: 'Period',
    prompt: 'Tap a square to set its period to',
    values: { least: 1n, most: LARGEST_VALUE },
    apply: (cell, value) => ({ ...knight, board: withValue(board, cell, value) }),
  }, {
    name: 'Walls',
    prompt: 'Tap the squares that never open.',
    apply: (cell) => withHoleSwitched(knight, cell),
    clear: () => withoutHoles(knight),
  }, {
    name: 'Start',
    prompt: 'Tap the square where the knight starts.',
    apply: (start) => ({ ...knight, start }),
  }];
}

function evenTools(even: Even): Tool[] {
  const withCoins = (cell: Cell, coins: bigint | string): Even =>
    ({ ...even, board: withValue(even.board, cell, String(coins)) });
  const coinsAt = (cell: Cell): bigint => BigInt(valueAt(even.board, cell).replace('_', '0'));
  const values = { least: 0n, most: LARGEST_VALUE };
  return [
    { name: 'Add', prompt: 'Tap a cell to add a coin.', apply: (cell) => withCoins(cell, coinsAt(cell) + 1n) },
    {
      name: 'Take',
      prompt: 'Tap a cell to take a coin away.',
      apply: (cell) => (coinsAt(cell) === 0n ? even : withCoins(cell, coinsAt(cell) - 1n)),
    },
    { name: 'Set', prompt: 'Tap a cell to set its coins to', values, apply: withCoins },
  ];
}

export const tools = computed(() => {
  const present = problem.value;
  if (present.puzzle === 'flip') return flipTools(present);
  return present.puzzle === 'knight' ? knightTools(present) : evenTools(present);
});

export const tool = computed(() =>
  tools.value.find(({ name }) => name === chosenTools.value[problem.value.puzzle]) ?? tools.value[0]);

/** Within the tool's range, which may have shrunk since it was typed. */
export const toolValue = computed(() => {
  const value = chosenValues.value[problem.value.puzzle];
  const most = tool.value.values?.most ?? value;
  return value < most ? value : most;
});

/** The problem as it is drawn. Only a target for each light has dots, and the Target tool needs them. */
export const drawnProblem = computed(() => {
  const present = problem.value;
  const isMarking = present.puzzle === 'flip' && tool.value.name === 'Target';
  return isMarking && present.target !== 'same' ? withOwnTargets(present) : present;
});
