import { type Fault, type Request, type Result, call, isList, jsonOf, spell } from '../engine/call';
import { Machine } from '../engine/machine';
import { type Contents, TooMuchOutput, memoryHost, textOf } from '../engine/memory_host';
import { type Answer, contestText, parseAnswer, questionOf } from './answers';
import { GridsmithError } from './error';
import { BAD_USAGE, commandOptions, spellOption } from './options';
import type { CommonOptions, Gridsmith, KnownGame, Outcome, Pack, RunOptions, ShowOptions } from './types';

const UNPROVED = 3;
const BOARD_MEMBERS = { knight: 'periods', flip: 'lights', even: 'coins' };

type PuzzleName = keyof typeof BOARD_MEMBERS;
type AnyOptions =
  CommonOptions & { many?: boolean; total?: boolean; like?: unknown; graph?: unknown; answer?: unknown };

function isContents(value: unknown): value is Contents {
  return typeof value === 'string' || value instanceof Uint8Array;
}

/** An object is a problem file, and a list is the board of one. */
function contentsOf(value: unknown, member?: string): Contents {
  if (isContents(value)) return value;
  if (isList(value) && member) return jsonOf({ [member]: value });
  if (typeof value === 'object' && value !== null) return jsonOf(value);
  throw new GridsmithError(`expected rows, a problem, text or bytes, found ${String(value)}`, BAD_USAGE);
}

/** A list of grids is read as it is, which is quickest. */
function contentsOfMany(boards: unknown): Contents {
  if (!Array.isArray(boards) || boards.every((board) => isList(board) && isList(board[0]))) return contentsOf(boards);
  const isProblem = (board: unknown): boolean => typeof board === 'object' && !isList(board);
  return jsonOf(boards.map((board: unknown) => (isProblem(board) ? board : { lights: board })));
}

function errorOf({ kind, place, message }: Fault, job: Request['job']): GridsmithError {
  const prefix = place ? `${[place.file, place.line, place.column].filter(Boolean).join(':')}: ` : '';
  const exitCode = job === 'check' || kind === 'budget' ? UNPROVED : BAD_USAGE;
  return new GridsmithError(prefix + spell(message, spellOption), exitCode);
}

function linesOf({ output }: Result): string[] {
  return textOf(output).split('\n').slice(0, -1);
}

class Caller {
  constructor(readonly machine: Machine, readonly puzzle: PuzzleName) {}

  /** With a board of null, the options must make one. */
  ask(job: Request['job'], board: unknown, given: AnyOptions, extra: Partial<Request> = {}): Result {
    const { onNote, onProgress, like, graph, answer, ...named } = given;
    const member = BOARD_MEMBERS[this.puzzle];
    const options = { ...commandOptions(named), ...extra.options };
    const files = { ...extra.files };
    const makesBoard = job === 'gen' || ['size', 'game', 'graph'].some((name) => name in given);
    if (isContents(graph)) files.graph = graph;
    else options.graph = graph;
    if (given.many && board !== null) files.board = contentsOfMany(board);
    else if (isList(board) && !isContents(board)) options[member] = board;
    else if (board !== null || !makesBoard) files.board = contentsOf(board);
    if (like !== undefined && like !== null) files.like = contentsOf(like, member);
    if (answer || answer === '') files.answer = isContents(answer) ? answer : contestText(answer as Answer);

    const result = call(this.machine, { ...extra, job, puzzle: this.puzzle, options, files, origin: 0 }, onProgress);
    for (const note of result.notes) onNote?.(spell(note, spellOption));
    if (result.fault) throw errorOf(result.fault, job);
    return result;
  }
}

function callsOf(caller: Caller): object {
  const oneOrAll = <Item>(items: Item[], { many, total }: AnyOptions): Item | Item[] =>
    (many && !total ? items : items[0]);
  return {
    solve: (board: unknown, options: AnyOptions = {}) =>
      oneOrAll(linesOf(caller.ask('solve', board, options, { options: { json: true } })).map(parseAnswer), options),
    read(board: unknown, options: AnyOptions = {}) {
      const result = caller.ask('read', board, options, { writing: { format: 'problem' } });
      return oneOrAll(linesOf(result).map((line): unknown => JSON.parse(line)), options);
    },
    check(board: unknown, output: Contents | Answer | Answer[], options: AnyOptions = {}) {
      if (isContents(output)) return caller.ask('check', board, options, { files: { output } }).verdict;
      const answers = [output].flat();
      if (!answers.every((answer) => answer?.puzzle === caller.puzzle)) {
        throw new GridsmithError(`expected text, bytes or what ${caller.puzzle}.solve returned`, BAD_USAGE);
      }
      const asked = Object.assign({}, options, ...answers.map(questionOf)) as AnyOptions;
      return caller.ask('check', board, asked, { files: { output: answers.map(contestText).join('') } }).verdict;
    },
    validate: (test: Contents) => textOf(caller.ask('validate', contentsOf(test), {}, { name: 'test' }).output) || null,
    gen(options: AnyOptions = {}) {
      if (options.format === 'pbm') throw new GridsmithError('a bitmap is not text; use run for one', BAD_USAGE);
      return textOf(caller.ask('gen', null, options).output);
    },
    show(board: unknown, { output = 'svg', ...options }: AnyOptions & ShowOptions = {}) {
      const extra = { options: { output: `picture.${output}` }, spellings: { at: 'at' } };
      return textOf(caller.ask('show', board, options, extra).output);
    },
  };
}

function flipCallsOf(caller: Caller): Gridsmith['flip'] {
  const calls = callsOf(caller) as Gridsmith['flip'];
  return {
    ...calls,
    solveMany: (boards, options) => calls.solve(boards, { ...options, many: true }),
    genPack: (options) => JSON.parse(calls.gen({ ...options, format: 'problem' })) as Pack,
    games: () => JSON.parse(textOf(caller.ask('games', '', {}).output)) as KnownGame[],
    nullity: (size, options) => calls.solve(null, { ...options, size, nullity: true }).nullity as number,
  };
}

function refusal(message: string): Outcome {
  return { exitCode: BAD_USAGE, output: new Uint8Array(), messages: [message] };
}

function runCommand(machine: Machine, words: string[], { input = '', files, onProgress }: RunOptions): Outcome {
  if (words.some((word) => word.includes('\0'))) return refusal('an option cannot hold the character U+0000');
  const host = memoryHost({ ...files, '-': input }, onProgress);
  try {
    const exitCode = machine.run(words, host);
    const messages = host.errors().split('\n').slice(0, -1).map((line) => line.replace(/^gridsmith: /, ''));
    return { exitCode, output: host.output(), messages };
  } catch (error) {
    if (!(error instanceof TooMuchOutput)) throw error;
    return refusal(error.message);
  }
}

export async function start(binary: BufferSource): Promise<Gridsmith> {
  const machine = new Machine(await WebAssembly.compile(binary));
  return {
    knight: callsOf(new Caller(machine, 'knight')) as Gridsmith['knight'],
    flip: flipCallsOf(new Caller(machine, 'flip')),
    even: callsOf(new Caller(machine, 'even')) as Gridsmith['even'],
    run: (words, options = {}) => runCommand(machine, words.map(String), options),
  };
}
