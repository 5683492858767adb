// The problem file, which is what the solver takes and gives, and what Save writes.

import { lightsOf, stepsOf } from './edits';
import { type Fields, problemOf } from './fields';
import { type Grid, HOLE, LONGEST_SIDE, MOST_CELLS, sizeOf } from './grid';
import { type ButtonRule, type Flip, type Problem, hasButtonList, hasHexagons, squareName } from './problem';
import { spelled } from './whole';

type Member = string | number | boolean | null | Member[];
export type ProblemFile = Record<string, Member>;

/** JSON's readers may round a longer number. */
function exact(digits: string): string {
  return digits.replace(/\d{16,}/g, '"$&"');
}

function listText(row: string): string {
  return `[${exact(row).replaceAll(HOLE, 'null')}]`;
}

function rowsText(rows: Grid): string {
  return `[\n    ${rows.map(listText).join(',\n    ')}\n  ]`;
}

/** Lists of lights that could also be rows of steps are refused, so those are written as rows. */
function buttonsMember({ buttons }: ButtonRule, { board, states }: Flip): Record<string, string> {
  const { rows, columns } = sizeOf(board);
  const mayBeRow = (lights: readonly number[]): boolean =>
    lights.length === rows * columns && lights.every((light) => light < states);
  if (!buttons.every(mayBeRow)) return { buttons: rowsText(buttons.map(String)) };
  return { matrix: rowsText(buttons.map((lights) => stepsOf(lights, rows * columns, states).join())) };
}

function flipMembers(flip: Flip): Record<string, string | false | undefined> {
  const { game, symbols, board, rule, states, target } = flip;
  const cellsText = (grid: Grid): string => (hasButtonList(flip) ? listText(grid[0]) : rowsText(grid));
  return {
    game: JSON.stringify(game),
    hex: hasHexagons(flip) && 'true',
    pattern: rule.kind === 'pattern' && !hasHexagons(flip) && JSON.stringify(rule.pattern),
    distance: rule.kind === 'diamond' && exact(rule.distance),
    torus: rule.kind !== 'buttons' && rule.torus && 'true',
    states: (states !== 2 || game !== undefined) && String(states),
    symbols: JSON.stringify(symbols),
    lights: cellsText(board),
    target: typeof target === 'string' ? target.replace('same', '"same"') : cellsText(target),
    ...(rule.kind === 'buttons' && buttonsMember(rule, flip)),
  };
}

function membersOf(problem: Problem): Record<string, string | false | undefined> {
  if (problem.puzzle === 'flip') return flipMembers(problem);
  if (problem.puzzle === 'even') return { coins: rowsText(problem.board) };
  const { time, start, leap, wait, earliest, path, board } = problem;
  return {
    time: exact(time),
    start: listText(squareName(start)),
    leap: listText(leap.join()),
    wait: wait && 'true',
    earliest: earliest && 'true',
    path: path !== null && listText(squareName(path)),
    periods: rowsText(board),
  };
}

/** Made from the rows as they are, since a million numbers would take too long to parse and print again. */
export function problemFileText(problem: Problem): string {
  const members = Object.entries({ puzzle: `"${problem.puzzle}"`, ...membersOf(problem) });
  return `{\n${members.flatMap(([name, text]) => (text ? `  "${name}": ${text}` : [])).join(',\n')}\n}\n`;
}

/** As a link holds it. */
function fieldText(member: Member): string {
  if (Array.isArray(member)) return member.map(fieldText).join(Array.isArray(member[0]) ? '/' : ',');
  return typeof member === 'boolean' ? String(Number(member)) : String(member ?? HOLE);
}

const SAME_IN_A_LINK = [
  'puzzle', 'game', 'symbols', 'pattern', 'states', 'torus', 'buttons', 'time', 'start', 'leap', 'wait', 'earliest',
  'path',
];

function fieldsOfMember(name: string, member: Member): Fields {
  const text = fieldText(member);
  if (SAME_IN_A_LINK.includes(name)) return { [name]: text };
  if (name === 'hex') return { pattern: 'hex' };
  if (name === 'periods' || name === 'coins') return { board: text };
  if (name === 'lights') return { board: text, grid: fieldText(Array.isArray((member as Member[])[0])) };
  // The solver takes a distance of 1 for the plus, and a player knows it by that name.
  if (name === 'distance') return text === '1' ? {} : { distance: text };
  if (name === 'target' && Array.isArray(member)) return { goal: text.replaceAll(HOLE, '0') };
  if (name === 'target') return { target: text };
  if (name !== 'matrix') throw new Error(`the app cannot show a problem with "${name}"; the gridsmith command can`);
  return { buttons: (member as number[][]).map(lightsOf).join('/') };
}

/** For a file that the solver wrote. Throws if the problem is one that the app cannot hold. */
export function problemOfFile(file: ProblemFile): Problem {
  const fields = Object.entries(file).flatMap(([name, member]) => Object.entries(fieldsOfMember(name, member)));
  try {
    return problemOf(Object.fromEntries(fields));
  } catch (error) {
    const limits = `${spelled(MOST_CELLS)} cells, sides of ${spelled(LONGEST_SIDE)} and steps of 9`;
    throw new Error(`the app takes at most ${limits}; the gridsmith command takes more`, { cause: error });
  }
}
