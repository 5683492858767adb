// Reads what a person pastes or drops, with the solver's own reader.

import { type Fault, type Mention, type Message, type Request, spell } from '../../engine/call';
import { type Contents, textOf } from '../../engine/memory_host';
import { ruleFields } from '../model/fields';
import { linkIn, readLink } from '../model/link';
import { type Bookmark, PUZZLES, type Problem, type Puzzle } from '../model/problem';
import { type ProblemFile, problemOfFile } from '../model/problem_file';
import { splitAtOutput } from '../model/sample';
import { type Watch, run } from './pool';
import { mentionsIn, spellForReading } from './words';

const MOST_BOARDS = 1000;
const TOO_MANY_BOARDS = `the app lists only the first ${MOST_BOARDS} boards`;

export type ReadingOptions = Record<string, string | boolean | undefined>;

export interface Source {
  puzzle: Puzzle;
  /** Bytes only where they are not text. */
  contents: Contents;
  /** Of the file, with its dot; it can choose the format. */
  extension: string;
  options: ReadingOptions;
  /** The grid of the target, for a board that was saved beside it. */
  target: string;
}

export interface Remark {
  isError: boolean;
  text: string;
  mentions: Mention[];
  /** Counted from 1. */
  line?: number;
  column?: number;
}

export interface Reading {
  /** None after an error, and several for a text of several boards. */
  bookmarks: Bookmark[];
  remarks: Remark[];
  needsTarget?: boolean;
  fault?: Fault;
}

function remarkOf(message: Message, isError = false, place = message.at(0)?.place): Remark {
  const words = spell(message.filter((clause) => !clause.place), spellForReading);
  const { line = 0, column = 0 } = place?.file.startsWith('board') ? place : {};
  const text = place?.file === 'target' ? `in the target, ${words}` : words;
  return { isError, text, mentions: mentionsIn(message), line: line || undefined, column: column || undefined };
}

function mentions(fault: Fault | undefined, ...names: string[]): boolean {
  return mentionsIn(fault?.message ?? []).some(({ name }) => names.includes(name));
}

async function readWith(source: Source, assumed: ReadingOptions, watch: Watch): Promise<Reading> {
  const { puzzle, contents, extension, target } = source;
  const { before: board, output } = typeof contents === 'string' ? splitAtOutput(contents) : { before: contents };
  const given = Object.entries(source.options).filter(([, value]) => value !== undefined);
  const options = { ...assumed, ...Object.fromEntries(given) };
  const request: Request = { job: 'read', puzzle, name: `board${extension}`, options, writing: { format: 'problem' } };
  let result = await run({ ...request, files: { board } }, watch);
  const needsTarget = mentions(result.fault, 'target-file');
  if (needsTarget && target === '') return { bookmarks: [], remarks: [], needsTarget };
  if (needsTarget) result = await run({ ...request, files: { board, target } }, watch);

  const { notes, fault } = result;
  const remarks = notes.map((note) => remarkOf(note));
  if (fault) remarks.push(remarkOf(fault.message, true, fault.place));
  const files = textOf(result.output).split('\n').slice(0, -1);
  if (files.length > MOST_BOARDS) remarks.push({ isError: false, text: TOO_MANY_BOARDS, mentions: [] });
  const check = output ? { output, asGrid: false, mustBeFewest: false } : undefined;
  const bookmarks = files.slice(0, MOST_BOARDS)
    .map((file) => ({ problem: problemOfFile(JSON.parse(file) as ProblemFile), check }));
  return { bookmarks, remarks, needsTarget, fault };
}

/** What a bare grid may take from the problem that is open, the likeliest first. */
function rulesOf(present: Problem): ReadingOptions[] {
  if (present.puzzle === 'even') return [];
  if (present.puzzle === 'knight') {
    const { time, leap, wait, earliest } = present;
    return [{ time, start: '1,1', leap: leap.join(), wait, earliest }];
  }
  const { distance, pattern = distance ? undefined : 'plus', torus, states, target } = ruleFields(present);
  const shared = { torus: torus ? true : undefined, states, target };
  const shape = pattern === 'hex' ? { hex: true } : { distance, pattern };
  return [...(present.game ? [{ ...shared, game: present.game }] : []), { ...shared, ...shape }];
}

/** Text is read as the command reads it. Only what the reader then asks for is taken from `present`. */
export async function readSource(source: Source, present: Problem, watch: Watch): Promise<Reading> {
  const link = typeof source.contents === 'string' && linkIn(source.contents);
  if (link) return { bookmarks: [readLink(link)], remarks: [] };
  let reading = await readWith(source, {}, watch);
  const read = reading.bookmarks.at(0)?.problem;
  // A header such as "4 4" may be a size, which the reader doubts only if it is told that the game is Lights Out.
  if (read?.puzzle === 'flip' && read.rule.kind === 'diamond' && Number(read.rule.distance) === read.board.length) {
    return readWith(source, { puzzle: 'lights-out' }, watch);
  }
  if (mentions(reading.fault, 'states') && present.puzzle === 'flip' && present.states > 2) {
    reading = await readWith(source, { states: String(present.states) }, watch);
  }
  // A fault with a place is in the text, which may well state a rule, unless the reader suspects a bare grid.
  const lacksRule = mentions(reading.fault, 'pattern', 'time', 'start', 'size') && !reading.fault?.place?.line;
  for (const rule of lacksRule || mentions(reading.fault, 'format') ? rulesOf(present) : []) {
    const ruled = await readWith(source, rule, watch);
    if (!ruled.fault) return ruled;
    if (lacksRule) reading = ruled;
  }
  return reading;
}

/** Another puzzle of which the text is a board as it stands, if there is one. */
export async function otherPuzzleOf(source: Source, watch: Watch): Promise<Puzzle | undefined> {
  for (const puzzle of PUZZLES.filter((other) => other !== source.puzzle)) {
    if (!(await readWith({ ...source, puzzle, options: {} }, {}, watch)).fault) return puzzle;
  }
}
