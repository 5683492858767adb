import * as fs from 'node:fs';
import { isatty } from 'node:tty';
import { type Host, codeOf } from '../engine/machine';
import { Draft } from './draft';

const STANDARD_STREAMS = new Map([['/dev/stdin', 0], ['/dev/stdout', 1], ['/dev/stderr', 2]]);

function descriptorOf(path: string): number | undefined {
  const numbered = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path);
  return numbered ? Number(numbered[1]) : STANDARD_STREAMS.get(path);
}

/** Null unless the path leads to a stored file. */
function identityOf(path: string): string | null {
  if (path !== '-' && !fs.existsSync(path)) return null;
  const status = path === '-' ? fs.fstatSync(0, { bigint: true }) : fs.statSync(path, { bigint: true });
  return status.isFile() ? `${status.dev}:${status.ino}` : null;
}

function failure(code: string): Error {
  return Object.assign(new Error(code), { code });
}

/** A pipe that another Node process shares does not block, so it is tried again. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** The machine's own files and streams. */
export class NodeHost implements Host {
  readonly environment = ['COLUMNS', 'NO_COLOR', 'TERM', 'npm_command']
    .filter((name) => name in process.env).map((name) => `${name}=${process.env[name]}`);
  pipeClosed = false;
  readonly #opened = new Set<number>();
  readonly #drafts = new Map<number, Draft>();

  open(path: string): number {
    if (path === '-' || descriptorOf(path) === 0) return 0;
    if (fs.statSync(path).isDirectory()) throw failure('EISDIR');
    return this.#open(path, 'r');
  }

  create(path: string): number {
    if (path === '-') return 1;
    if (this.isStream(path)) return descriptorOf(path) ?? this.#open(path, 'a');
    if (path === '') throw failure('ENOENT');
    if (fs.statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw failure('EISDIR');
    const draft = new Draft(path);
    this.#opened.add(draft.handle);
    this.#drafts.set(draft.handle, draft);
    return draft.handle;
  }

  read(handle: number, into: Uint8Array): number {
    return patiently(() => fs.readSync(handle, into));
  }

  write(handle: number, bytes: Uint8Array): void {
    try {
      for (let done = 0; done < bytes.length;) done += patiently(() => fs.writeSync(handle, bytes, done));
    } catch (error) {
      this.pipeClosed ||= codeOf(error) === 'EPIPE';
      throw error;
    }
  }

  commit(handle: number): void {
    this.#drafts.get(handle)?.commit();
  }

  close(handle: number): void {
    this.#drafts.delete(handle);
    if (this.#opened.delete(handle)) fs.closeSync(handle);
  }

  isStream(path: string): boolean {
    if (path === '-' || descriptorOf(path) !== undefined) return true;
    const status = fs.existsSync(path) ? fs.statSync(path) : null;
    return status !== null && !status.isFile() && !status.isDirectory();
  }

  isPlainFile(path: string): boolean {
    return fs.existsSync(path) && fs.lstatSync(path).isFile();
  }

  isSameFile(first: string, second: string): boolean {
    const identity = identityOf(first);
    return identity !== null && identity === identityOf(second);
  }

  columns(handle: number): number | null {
    if (!isatty(handle)) return null;
    return (handle === 1 ? process.stdout : process.stderr).columns;
  }

  /** The module draws its own bar. */
  progress(): void {}

  #open(path: string, mode: string): number {
    const handle = fs.openSync(path, mode);
    this.#opened.add(handle);
    return handle;
  }
}
