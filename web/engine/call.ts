// The one call: a problem and a question in, an answer out. src/jobs/call.cpp is the other side.

import type { Machine } from './machine';
import { type Contents, type OnProgress, TooMuchOutput, memoryHost } from './memory_host';

/** A verdict names the file: "The answer in your output is wrong". */
const ANSWER_NAME = 'your output';

/** An option by the command's name for it, with a value, a placeholder in capitals, or nothing. */
export interface Mention {
  name: string;
  value: string;
}

/** Counted from 1, or 0 for the whole file or line. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** Advice makes sense only where its options exist. A clause with a place only names that place. */
export type Message = { pieces: (string | Mention)[]; isAdvice: boolean; place?: Place | null }[];

export interface Fault {
  /** "type" is bad usage by a value of the wrong type. */
  kind: 'input' | 'usage' | 'type' | 'limit' | 'budget' | 'write' | 'internal';
  message: Message;
  place?: Place | null;
}

export interface Request {
  /** "read" writes the problem again, "scene" gives the viewer's data, and "validate" a test's first fault. */
  job: 'solve' | 'check' | 'validate' | 'gen' | 'games' | 'read' | 'show' | 'scene';
  puzzle: string;
  /** By the command's names. They may include a problem file's members, and then no board is read. */
  options?: Record<string, unknown>;
  /** The board, the output that "check" judges, and the files of the options target-file, like, graph and answer. */
  files?: Partial<Record<'board' | 'output' | 'target' | 'like' | 'graph' | 'answer', Contents>>;
  /** Of the board's file, whose extension can tell its format. */
  name?: string;
  /** The number of the first row and column in `options`; 1 by default. */
  origin?: 0 | 1;
  /** For "read": the options format and output, as "gen" takes them. */
  writing?: { format?: string; output?: string };
  /** For a picture: its title, and how its notes write each option that they may advise. */
  title?: string;
  spellings?: Record<string, string>;
}

export interface Result {
  /** Empty after a fault. */
  output: Uint8Array;
  /** False if the budget ran out, so that the output holds only bounds or the best found. */
  proved?: boolean;
  verdict?: { status: 'accepted' | 'wrong' | 'malformed'; message: string };
  notes: Message[];
  fault?: Fault;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/** As JSON.stringify, but every digit of a number is kept, and nothing that JSON lacks turns into null, a hole. */
export function jsonOf(value: unknown): string {
  if (typeof value === 'bigint' || Number.isInteger(value)) return String(BigInt(value as bigint));
  if (isList(value)) {
    const items = Array.from(value);
    return items.every(Number.isSafeInteger) ? JSON.stringify(items) : `[${items.map(jsonOf).join(',')}]`;
  }
  if (typeof value === 'object' && value !== null) {
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    return `{${members.map(([name, member]) => `${JSON.stringify(name)}: ${jsonOf(member)}`).join(', ')}}`;
  }
  const isJson = value === null || typeof value === 'boolean' || Number.isFinite(value);
  return JSON.stringify(isJson ? value : String(value));
}

/** Advice is left out if `spellOption` gives null for one of its options. */
export function spell(message: Message, spellOption: (option: Mention) => string | null): string {
  return message.map(({ pieces, isAdvice }) => {
    const texts = pieces.map((piece) => (typeof piece === 'string' ? piece : spellOption(piece)));
    if (isAdvice && texts.includes(null)) return '';
    return texts.map((text, index) => text ?? (pieces[index] as Mention).name).join('');
  }).join('');
}

/** An exception from `progress` cancels the call, and reaches the caller. */
export function call(machine: Machine, { files = {}, ...request }: Request, progress?: OnProgress): Result {
  const { board, answer, ...others } = files;
  const name = request.name ?? 'board';
  const all = { ...others, [name]: board, [ANSWER_NAME]: answer };
  const named = Object.entries(all).filter(([, contents]) => contents !== undefined);
  const host = memoryHost(Object.fromEntries(named) as Record<string, Contents>, progress);
  const options = { ...request.options };
  if (files.target !== undefined) options['target-file'] = 'target';
  if (files.like !== undefined) options.like = 'like';
  if (files.graph !== undefined) options.graph = 'graph';
  if (answer !== undefined) options.answer = ANSWER_NAME;
  try {
    const result = JSON.parse(machine.call(jsonOf({ ...request, name, options }), host)) as Omit<Result, 'output'>;
    return { ...result, output: result.fault ? new Uint8Array() : host.output() };
  } catch (error) {
    if (!(error instanceof TooMuchOutput)) throw error;
    const message = [{ pieces: [error.message], isAdvice: false }];
    return { output: new Uint8Array(), notes: [], fault: { kind: 'limit', message } };
  }
}
