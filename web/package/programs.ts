// Starts, watches and ends the program that `judge` or `stress` tests, with calls that Node has on every system.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Order {
  words: string[];
  input: Uint8Array;
  seconds: number;
  mostOutputBytes: number;
}

export interface Ending {
  /** By Linux's numbers, or 0. */
  signal: number;
  exitCode: number;
  seconds: number;
  /** One byte more than the most, if the program printed more. */
  output: Uint8Array;
  /** The start and the end of its standard error. */
  errors: Uint8Array;
}

const WATCH_MILLISECONDS = 10;
const ERROR_BYTES_AT_EACH_END = 1 << 15;
const MOST_ERROR_BYTES = 1 << 28;
const HAS_GROUPS = process.platform !== 'win32';
/** Those that a crash gives, and that macOS numbers differently. */
const LINUX_SIGNALS: Partial<Record<NodeJS.Signals, number>> = { SIGBUS: 7, SIGSYS: 31 };

let running: ChildProcess | null = null;

/** Not a pipe, since a program in JavaScript drops what a pipe has not taken when it calls process.exit. */
function namelessFile(): number {
  const path = join(tmpdir(), `gridsmith-${randomUUID()}`);
  const handle = fs.openSync(path, 'wx+', 0o600);
  fs.unlinkSync(path);
  return handle;
}

function sizeOf(handle: number): number {
  return fs.fstatSync(handle).size;
}

function readAt(handle: number, position: number, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  return size === 0 ? bytes : bytes.subarray(0, fs.readSync(handle, bytes, 0, size, position));
}

function readBothEnds(handle: number): Uint8Array {
  const size = sizeOf(handle);
  if (size <= 2 * ERROR_BYTES_AT_EACH_END) return readAt(handle, 0, size);
  const start = readAt(handle, 0, ERROR_BYTES_AT_EACH_END);
  const end = readAt(handle, size - ERROR_BYTES_AT_EACH_END, ERROR_BYTES_AT_EACH_END);
  return Buffer.concat([start, Buffer.from('\n...\n'), end]);
}

/** Ends the program that is running, with the processes that it has started. */
export function killProgram(): void {
  if (running?.pid === undefined) return;
  if (!HAS_GROUPS) {
    if (running.exitCode === null) spawnSync('taskkill', ['/pid', String(running.pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-running.pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

async function watch(order: Order, [input, output, errors]: number[]): Promise<Ending> {
  const [name, ...words] = order.words;
  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  const child = spawn(name, words, { stdio: [input, output, errors], detached: HAS_GROUPS });
  running = child;
  const timer = setInterval(() => {
    const floods = sizeOf(output) > order.mostOutputBytes || sizeOf(errors) > MOST_ERROR_BYTES;
    if (floods || seconds() > order.seconds) killProgram();
  }, WATCH_MILLISECONDS);
  try {
    const [exitCode, signal] = await new Promise<[number | null, NodeJS.Signals | null]>((resolve, reject) => {
      child.on('error', reject).on('exit', (...status) => resolve(status));
    });
    return {
      signal: signal === null ? 0 : LINUX_SIGNALS[signal] ?? constants.signals[signal],
      exitCode: exitCode ?? 0,
      seconds: seconds(),
      output: readAt(output, 0, Math.min(sizeOf(output), order.mostOutputBytes + 1)),
      errors: readBothEnds(errors),
    };
  } finally {
    clearInterval(timer);
    killProgram();
    running = null;
  }
}

/** Rejects with an error that has a `code`, if the program cannot be started. */
export async function runProgram(order: Order): Promise<Ending> {
  const files = [namelessFile(), namelessFile(), namelessFile()];
  try {
    // A write at a position leaves the file's own position at the start, where the program will read.
    for (let done = 0; done < order.input.length;) done += fs.writeSync(files[0], order.input, done, undefined, done);
    return await watch(order, files);
  } finally {
    for (const handle of files) fs.closeSync(handle);
  }
}
