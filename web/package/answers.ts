// Answers as the module returns them, counted from 0, and as the contest writes them.

import type { EvenAnswer, FlipAnswer, KnightAnswer } from './types';

export type Answer = KnightAnswer | FlipAnswer | EvenAnswer;
type Row = number | number[];

/** From a line of `solve --json`. Flip's text counts from 0 already, and the other puzzles' from 1. */
export function parseAnswer(line: string): Answer {
  const answer = JSON.parse(line) as Answer;
  if (answer.puzzle === 'flip' || 'earliest' in answer) return answer;
  for (const list of Object.values(answer).filter(Array.isArray) as number[][][]) {
    for (const tuple of list) for (let index = 0; index < tuple.length; ++index) --tuple[index];
  }
  return answer;
}

function lines(rows: Row[], origin = 0): string {
  return rows.map((row) => `${[row].flat().map((number) => number + origin).join(' ')}\n`).join('');
}

function counted(rows: Row[], origin = 0): string {
  return `${rows.length}\n${lines(rows, origin)}`;
}

function flipText(answer: FlipAnswer): string {
  const sets = answer.all ?? answer.quiet_patterns;
  if (sets) return `${sets.length}\n${sets.map((set) => lines(set)).join('')}`;
  if (answer.possible === undefined) return `${answer.solutions ?? answer.nullity}\n`;
  if (answer.possible) return `Possible\n${counted(answer.presses ?? [])}`;
  return `Impossible\n${answer.proof ? counted(answer.proof) : ''}`;
}

export function contestText(answer: Answer): string {
  if (answer.puzzle === 'flip') return flipText(answer);
  if (answer.puzzle === 'even') return counted(answer.moves, 1);
  if (answer.earliest) return answer.earliest.map((row) => row.map((second) => second ?? '-').join(' ')).join('\n');
  if (answer.reachable === false) return 'Impossible\n';
  return answer.path ? lines(answer.path, 1) : counted(answer.squares ?? answer.certain ?? [], 1);
}

/** The options under which `contestText` must be read. */
export function questionOf(answer: Answer): object {
  if (answer.puzzle !== 'flip') return 'earliest' in answer ? { earliest: true } : {};
  return {
    outputFormat: undefined,
    ...(answer.proof && { explain: true }),
    ...(answer.all && { all: true }),
    ...(answer.quiet_patterns && { quietPatterns: true }),
    ...(answer.solutions !== undefined && { count: true }),
    ...(answer.nullity !== undefined && { nullity: true }),
  };
}
