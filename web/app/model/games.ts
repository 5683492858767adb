// The problems that the app starts from. docs/guides/flip-recipes.md has the sources of the games' rules.

import cube from '../../../samples/games/cube.json';
import merlin from '../../../samples/games/merlin.json';
import orbix from '../../../samples/games/orbix.json';
import turningCubes from '../../../samples/games/turning-cubes.json';
import { type Fields, problemOf, ruleFields } from './fields';
import { filled, sizeOf } from './grid';
import type { Flip, Problem, Puzzle } from './problem';

export interface Game {
  name: string;
  about: string;
  problem: Flip;
  /** For a thumbnail of lights that lie on no grid. */
  columns: number;
  /** For a solid toy: the numbers of its lights as it unfolds, with dots for gaps. */
  chart?: string[];
}

function game(name: string, about: string, rows: number, columns: number, fields: Fields = {}): Game {
  const isList = 'buttons' in fields && !('grid' in fields);
  const board = filled(isList ? { rows: 1, columns: rows * columns } : { rows, columns }, '0').join('/');
  return { name, about, columns, problem: problemOf({ puzzle: 'flip', board, ...fields }) as Flip };
}

const LIGHT_BOX = [
  '0,2,3,6,9,11,12,17,20,24', '1,2,5,7,10,13,14,18,21', '0,4,5,8,9,12,15,16,19,22', '3,4,6,7,11,14,16,20,23',
  '1,3,8,10,12,13,17,19,22,24', '2,5,6,9,15,18,19,21,23', '0,7,8,11,13,15,17,20,21', '1,4,10,14,16,18,22,23,24',
].join('/');
const TATHAM = '0,1,3/1,2,3,5/2,4,5/0,3,6,7/0,4,5,6,8/2,5,7/3,4,6/4,6,7,8/4,5,8';

const CUBE_CHART = [
  ' .  .  .  9 12 15  .  .  .  .  .  .',
  ' .  .  . 10 13 16  .  .  .  .  .  .',
  ' .  .  . 11 14 17  .  .  .  .  .  .',
  '18 19 20  0  1  2 38 37 36 47 46 45',
  '21 22 23  3  4  5 41 40 39 50 49 48',
  '24 25 26  6  7  8 44 43 42 53 52 51',
  ' .  .  . 29 32 35  .  .  .  .  .  .',
  ' .  .  . 28 31 34  .  .  .  .  .  .',
  ' .  .  . 27 30 33  .  .  .  .  .  .',
];
const ORBIX_CHART = [
  '. . . . 0  . . . . .',
  '1 . 2 . 3  . 4 . 5 .',
  '. 6 . 7 .  8 . 9 . 10',
  '. . . . . 11 . . . .',
];

export const GAMES: Game[] = [
  game('Lights Out', 'A press flips a light and its four neighbours.', 5, 5),
  game('Mini Lights Out', 'The edges wrap round.', 4, 4, { torus: '1' }),
  game('Lights Out 2000', 'Each light has three states.', 5, 5, { states: '3' }),
  game('Lights Out Deluxe', 'The usual rule, on a larger board.', 6, 6),
  game('Deluxe, with the X', 'A press flips its diagonal neighbours.', 6, 6, { pattern: 'x' }),
  game('XL-25', 'A press flips the lights a knight’s move away.', 5, 5, { pattern: 'knight' }),
  game('Merlin’s Magic Square', 'Light all but the centre.', 3, 3,
    { buttons: merlin.buttons.join('/'), goal: merlin.target.join() }),
  {
    ...game('Lights Out Cube', 'Nine a face, and presses cross the edges.', 6, 9, { buttons: cube.buttons.join('/') }),
    chart: CUBE_CHART,
  },
  {
    ...game('Orbix', 'They lie on a ball. Light them all.', 3, 4, { buttons: orbix.buttons.join('/'), target: '1' }),
    chart: ORBIX_CHART,
  },
  game('Turning cubes', 'As in Genshin Impact: make them all face one way.', 1, 5,
    { buttons: turningCubes.buttons.join('/'), states: String(turningCubes.states), target: turningCubes.target }),
  game('Light box', 'As in RuneScape. Mark what each of your eight buttons flips.', 5, 5,
    { buttons: LIGHT_BOX, target: '1' }),
  game('Tatham’s Flip', 'Each cell has a pattern of its own. Paste a game ID for yours.', 3, 3,
    { buttons: TATHAM, grid: '1' }),
  game('Flip, from the contest', 'A press flips all lights within a distance D.', 7, 7, { distance: '2' }),
  game('Your own buttons', 'Any lights and buttons, with no grid.', 1, 4, { buttons: '0,1/0,1,2/1,2,3/2,3' }),
];

function signature(flip: Flip): string {
  const isPlus = flip.rule.kind === 'diamond' && flip.rule.distance === '1';
  return JSON.stringify([sizeOf(flip.board), { ...ruleFields(flip), ...(isPlus && { distance: undefined }) }]);
}

/** The game with this size and rule, whatever its lights. */
export function gameOf(flip: Flip): Game | undefined {
  const wanted = signature(flip);
  return GAMES.find(({ problem }) => signature(problem) === wanted);
}

export const OPENINGS: Record<Puzzle, Problem> = {
  flip: GAMES[0].problem,
  knight: problemOf({
    puzzle: 'knight',
    board: '1,3,2,1,2,4/2,1,1,3,1,2/4,1,2,1,3,1/1,2,3,2,1,5/3,1,1,4,2,1/2,5,2,1,1,3',
    time: '6',
    start: '1,1',
  }),
  even: problemOf({ puzzle: 'even', board: '1,2,4,3,0,2/2,0,6,2,5,4/4,7,2,8,2,0/0,2,4,1,6,9/3,6,5,2,4,2' }),
};
