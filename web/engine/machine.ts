// Runs a WebAssembly module, which reaches the world only through a Host.
// src/platform/wasm/host.hpp declares the other side.

/** A handle is a small number, with 0, 1 and 2 the standard streams. A failure throws an error with a `code`. */
export interface Host {
  /** NAME=VALUE entries. */
  readonly environment: string[];
  open(path: string): number;
  /** The file appears whole, on `commit`, or not at all. */
  create(path: string): number;
  read(handle: number, into: Uint8Array): number;
  /** The bytes last only as long as the call. */
  write(handle: number, bytes: Uint8Array): void;
  commit(handle: number): void;
  close(handle: number): void;
  /** Whether the path names a device or a pipe. */
  isStream(path: string): boolean;
  /** Whether it exists, and is no link, folder, device or pipe. */
  isPlainFile(path: string): boolean;
  /** Whether both lead to one stored file, through any links. "-" is standard input. */
  isSameFile(first: string, second: string): boolean;
  /** Null unless the stream is a terminal. */
  columns(handle: number): number | null;
  progress(stage: string, fraction: number): void;
  /** More imports, by name. Those that the module asks for and a host lacks fail with ENOSYS. */
  furtherCalls?(memory: Memory): Calls;
}

export type Calls = Record<string, (...numbers: number[]) => unknown>;

/** Views of the module's memory, which last until the module runs on. */
export interface Memory {
  bytes: (address: number, size?: number) => Uint8Array;
  text: (address: number) => string;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  call(request: number): number;
  /** Not in the app's module. */
  run(words: number, count: number): number;
}

/** WASI's numbers, which the module's C library turns into words. */
const ERRNO: Record<string, number | undefined> = {
  EACCES: 2, EBADF: 8, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINVAL: 28, EISDIR: 31, ELOOP: 32, ENAMETOOLONG: 37,
  ENOENT: 44, ENOEXEC: 45, ENOSPC: 51, ENOTDIR: 54, EPERM: 63, EPIPE: 64, EROFS: 69,
};
const EIO = 29;
const ENOSYS = 52;
const REALTIME_CLOCK = 0;
/** A module's memory never shrinks, so one that has grown past this is dropped after its run. */
const MOST_KEPT_BYTES = 512 << 20;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function codeOf(error: unknown): string | null {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : null;
}

export function orErrno(call: () => number | void): number {
  try {
    return call() ?? 0;
  } catch (error) {
    const code = codeOf(error);
    if (code === null) throw error;
    return -(ERRNO[code] ?? EIO);
  }
}

function zeroEnded(words: string[]): Uint8Array {
  return encoder.encode(words.map((word) => `${word}\0`).join(''));
}

/** The module with its memory. It keeps the environment and the further calls of its first host. */
class Instance {
  readonly #exports: Exports;
  #host: Host;

  constructor(module: WebAssembly.Module, host: Host) {
    this.#host = host;
    const memory: Memory = { bytes: (at, size) => this.#bytes(at, size), text: (at) => this.#text(at) };
    const imports: Record<string, Calls> = {
      env: { emscripten_notify_memory_growth: () => undefined },
      host: { ...this.#hostCalls(), ...host.furtherCalls?.(memory) },
      wasi_snapshot_preview1: this.#libraryCalls(),
    };
    // Also the C library's calls for folders, which only options that npm refuses would reach.
    for (const wanted of WebAssembly.Module.imports(module)) imports[wanted.module][wanted.name] ??= () => -ENOSYS;
    this.#exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.#exports._initialize();
  }

  get size(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  run(words: string[], host: Host): number {
    return this.#enter(words, host, (address) => this.#exports.run(address, words.length));
  }

  call(request: string, host: Host): string {
    return this.#text(this.#enter([request], host, (address) => this.#exports.call(address)));
  }

  #enter(texts: string[], host: Host, entry: (address: number) => number): number {
    this.#host = host;
    const bytes = zeroEnded(texts);
    const address = this.#exports.malloc(bytes.length);
    if (address === 0) throw new RangeError('out of memory');
    this.#bytes(address, bytes.length).set(bytes);
    const result = entry(address);
    this.#exports.free(address);
    return result;
  }

  #bytes(address: number, size?: number): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer, address, size);
  }

  #words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.#exports.memory.buffer, address, count);
  }

  #text(address: number): string {
    const bytes = this.#bytes(address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  #hostCalls(): Calls {
    return {
      open: (path) => orErrno(() => this.#host.open(this.#text(path))),
      create: (path) => orErrno(() => this.#host.create(this.#text(path))),
      read: (handle, at, size) => orErrno(() => this.#host.read(handle, this.#bytes(at, size))),
      write: (handle, at, size) => orErrno(() => this.#host.write(handle, this.#bytes(at, size))),
      commit: (handle) => orErrno(() => this.#host.commit(handle)),
      close: (handle) => orErrno(() => this.#host.close(handle)),
      is_stream: (path) => this.#host.isStream(this.#text(path)),
      is_plain_file: (path) => this.#host.isPlainFile(this.#text(path)),
      is_same_file: (first, second) => this.#host.isSameFile(this.#text(first), this.#text(second)),
      columns: (handle) => this.#host.columns(handle) ?? -1,
      progress: (stage, size, fraction) => this.#host.progress(decoder.decode(this.#bytes(stage, size)), fraction),
    };
  }

  /** What the C library needs for standard error, the environment, clocks and seeds. */
  #libraryCalls(): Record<string, (...numbers: number[]) => number> {
    const { environment } = this.#host;
    const put = (address: number, value: number): number => {
      this.#words(address, 1)[0] = value;
      return 0;
    };
    return {
      fd_write: (handle, parts, count, written) => {
        let total = 0;
        for (let part = 0; part < count; ++part) {
          const [at, size] = this.#words(parts + 8 * part, 2);
          orErrno(() => this.#host.write(handle, this.#bytes(at, size)));
          total += size;
        }
        return put(written, total);
      },
      fd_read: () => ENOSYS,
      fd_seek: () => ENOSYS,
      fd_close: () => ENOSYS,
      environ_sizes_get: (count, size) => put(count, environment.length) + put(size, zeroEnded(environment).length),
      environ_get: (pointers, at) => {
        for (const [index, entry] of environment.entries()) {
          const bytes = zeroEnded([entry]);
          this.#bytes(at).set(bytes);
          put(pointers + 4 * index, at);
          at += bytes.length;
        }
        return 0;
      },
      clock_time_get: (clock, _precision, at) => {
        const milliseconds = clock === REALTIME_CLOCK ? Date.now() : performance.now();
        new DataView(this.#exports.memory.buffer).setBigUint64(at, BigInt(Math.round(milliseconds * 1e6)), true);
        return 0;
      },
      // A seed is no secret, and Node 18 has no global `crypto`.
      random_get: (at, size) => {
        this.#bytes(at, size).set(Uint8Array.from({ length: size }, () => Math.random() * 256));
        return 0;
      },
    };
  }
}

export class Machine {
  readonly #module: WebAssembly.Module;
  #idle: Instance | null = null;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Runs a command line, and returns its exit code. An exception from the host cancels it. */
  run(words: string[], host: Host): number {
    return this.#use(host, (instance) => instance.run(words, host));
  }

  /** As `run`, for the request and the result of call.ts, as JSON. */
  call(request: string, host: Host): string {
    return this.#use(host, (instance) => instance.call(request, host));
  }

  #use<Result>(host: Host, work: (instance: Instance) => Result): Result {
    // An instance that an exception has passed through is not trusted again, and a busy one is never entered twice.
    const instance = this.#idle ?? new Instance(this.#module, host);
    this.#idle = null;
    const result = work(instance);
    if (instance.size <= MOST_KEPT_BYTES) this.#idle = instance;
    return result;
  }
}
