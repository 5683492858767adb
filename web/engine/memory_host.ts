// A host whose files are all in memory.

import type { Host } from './machine';

export type Contents = string | Uint8Array;
export type OnProgress = (stage: string, fraction: number) => void;

const OUTPUT = 1;
const STANDARD_ERROR = 2;
const FIRST_FILE = 3;
/** An engine that runs out of memory for strings or objects ends the whole process, so this stays well short. */
const MOST_OUTPUT_MIB = 256;

export class TooMuchOutput extends Error {
  override readonly message = `out of memory: the output is longer than ${MOST_OUTPUT_MIB} MiB`;
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let size = 0;
  for (const chunk of chunks) {
    whole.set(chunk, size);
    size += chunk.length;
  }
  return whole;
}

export function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

export interface MemoryHost extends Host {
  /** What went to standard output, or to the output file. */
  output(): Uint8Array;
  errors(): string;
}

/** An exception from `progress` cancels the job, and reaches the caller. So does TooMuchOutput. */
export function memoryHost(files: Record<string, Contents>, progress: OnProgress = () => undefined): MemoryHost {
  const unread: Uint8Array[] = [];
  const output: Uint8Array[] = [];
  const errors: Uint8Array[] = [];
  let written = 0;
  return {
    environment: [],
    open: (path) => {
      if (!Object.hasOwn(files, path)) throw Object.assign(new Error(path), { code: 'ENOENT' });
      const contents = files[path];
      return FIRST_FILE + unread.push(typeof contents === 'string' ? new TextEncoder().encode(contents) : contents) - 1;
    },
    create: () => OUTPUT,
    read: (handle, into) => {
      const bytes = unread[handle - FIRST_FILE];
      const count = Math.min(bytes.length, into.length);
      into.set(bytes.subarray(0, count));
      unread[handle - FIRST_FILE] = bytes.subarray(count);
      return count;
    },
    write: (handle, bytes) => {
      written += bytes.length;
      if (written > MOST_OUTPUT_MIB << 20) throw new TooMuchOutput();
      (handle === STANDARD_ERROR ? errors : output).push(bytes.slice());
    },
    commit: () => undefined,
    close: () => undefined,
    isStream: () => false,
    isPlainFile: (path) => Object.hasOwn(files, path),
    // No output replaces a file here.
    isSameFile: () => false,
    columns: () => null,
    progress,
    output: () => joined(output),
    errors: () => textOf(joined(errors)),
  };
}
