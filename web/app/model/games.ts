// The problems that the app starts from. The known games come from the solver's own table.

import { signal } from '@preact/signals';
import { DIGITS, problemOf, ruleFields } from './fields';
import { HOLE, filled, sizeOf } from './grid';
import { type Flip, type Problem, type Puzzle, describeSize } from './problem';
import { type ProblemFile, problemOfFile } from './problem_file';

export interface Game {
  title: string;
  about: string;
  /** Empty if the game calls them by number. */
  stateNames: string[];
  /** The members that may change while it stays this game, as its lights and target always may. */
  adjustable: string[];
  problem: Flip;
  /** For a thumbnail: the lights after one press, and either their centres or how many make a row. */
  sample: number[];
  places?: [number, number][];
  columns: number;
}

export type ListedGame = Omit<Game, 'problem'> & { problem: ProblemFile };

function darkBoard(rows: number, columns: number): string {
  return filled({ rows, columns }, '0').join('/');
}

/** Rules to build on, which are no known game. */
const STARTERS: Game[] = [{
  title: 'Flip, from the contest',
  about: 'A press flips all lights within a distance.',
  problem: problemOf({ puzzle: 'flip', board: darkBoard(7, 7), distance: '2' }) as Flip,
  sample: [...'0010001110111110111000100'].map(Number),
  columns: 5,
}, {
  title: 'Your own buttons',
  about: 'Any lights and buttons, with no grid.',
  problem: problemOf({ puzzle: 'flip', board: darkBoard(1, 4), buttons: '0,1/0,1,2/1,2,3/2,3' }) as Flip,
  sample: [0, 1, 1, 1],
  columns: 4,
}].map((starter) => ({ ...starter, stateNames: [], adjustable: [] }));

export const games = signal<Game[]>([]);

export function setGames(listed: ListedGame[]): void {
  games.value = [...listed.map((game) => ({ ...game, problem: problemOfFile(game.problem) as Flip })), ...STARTERS];
}

/** What makes a problem the game that it is. */
function traitsOf(flip: Flip): Record<string, unknown> {
  const { rows, columns } = sizeOf(flip.board);
  const hasHoles = flip.board.some((row) => row.includes(HOLE));
  return { ...ruleFields(flip), size: `${rows} ${columns} ${describeSize(flip)}`, hasHoles };
}

/** The game that the problem names, if it still has that rule; or else one with just this size, rule and goal. */
export function gameOf(flip: Flip): Game | undefined {
  const own = traitsOf(flip);
  const isAlike = ({ problem }: Game, ignored: string[]): boolean => {
    const usual = traitsOf(problem);
    return Object.keys({ ...own, ...usual }).every((name) => ignored.includes(name) || own[name] === usual[name]);
  };
  const named = games.value.find(({ problem }) => flip.game !== undefined && problem.game === flip.game);
  const keepsShape = flip.rule.kind === 'buttons' || (named?.problem.board.length === 1) === (flip.board.length === 1);
  if (named && keepsShape && isAlike(named, [...named.adjustable, 'target', 'goal'])) return named;
  return games.value.find((game) => isAlike(game, []));
}

/** Gives the problem the name of the game that it is, and no other. */
export function withGameChecked(problem: Problem): Problem {
  if (problem.puzzle !== 'flip' || games.value.length === 0) return problem;
  const { game, symbols: usual } = gameOf(problem)?.problem ?? {};
  const symbols = usual && DIGITS.slice(0, problem.states);
  return game === problem.game && symbols === problem.symbols ? problem : { ...problem, game, symbols };
}

/** Each completes "All", as in "All off". Tatham's game draws state 0 as lit. */
export function stateNamesOf(flip: Flip): string[] {
  const { game, states, symbols } = flip;
  const names = gameOf(flip)?.stateNames ?? [];
  if (names.length > 0) return names;
  if (states === 2 && !symbols) return game === 'tatham' ? ['on', 'off'] : ['off', 'on'];
  return Array.from({ length: states }, (_, state) => `at ${symbols ? state + 1 : state}`);
}

export const OPENINGS: Record<Puzzle, Problem> = {
  flip: problemOf({ puzzle: 'flip', board: darkBoard(5, 5) }),
  knight: problemOf({
    puzzle: 'knight',
    board: '1,3,2,1,2,4/2,1,1,3,1,2/4,1,2,1,3,1/1,2,3,2,1,5/3,1,1,4,2,1/2,5,2,1,1,3',
    time: '6',
    start: '1,1',
  }),
  even: problemOf({ puzzle: 'even', board: '1,2,4,3,0,2/2,0,6,2,5,4/4,7,2,8,2,0/0,2,4,1,6,9/3,6,5,2,4,2' }),
};
