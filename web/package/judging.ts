// The module never yields, so under `judge` and `stress` it runs in a worker. The main thread stays free to watch the
// program, and to end it on Ctrl-C.

import { lstatSync, renameSync } from 'node:fs';
import { MessageChannel, type MessagePort, Worker, receiveMessageOnPort } from 'node:worker_threads';
import { type Calls, type Memory, codeOf, orErrno } from '../engine/machine';
import { NodeHost } from './node_host';
import { type Ending, type Order, killProgram, runProgram } from './programs';

/** What the worker is given. */
export interface Link {
  words: string[];
  port: MessagePort;
  /** Becomes 1 when the port holds a reply. */
  replied: Int32Array;
  /** Of standard output and error, which a worker cannot ask for. */
  columns: (number | null)[];
}

type Reply = Ending | { code: string };

/** The host in the worker. src/platform/wasm/host.hpp declares its further calls. */
export class JudgingHost extends NodeHost {
  readonly #link: Link;
  #ending: Ending | null = null;

  constructor(link: Link) {
    super();
    this.#link = link;
  }

  override columns(handle: number): number | null {
    return this.#link.columns[handle - 1];
  }

  furtherCalls({ bytes, text }: Memory): Calls {
    return {
      is_taken: (path) => orErrno(() => Number(lstatSync(text(path), { throwIfNoEntry: false }) !== undefined)),
      rename: (from, to) => orErrno(() => renameSync(text(from), text(to))),
      run_program: (words, wordBytes, input, inputBytes, seconds, mostOutputBytes, reportAt) => orErrno(() => {
        const ending = this.#ask({
          words: new TextDecoder().decode(bytes(words, wordBytes - 1)).split('\0'),
          input: bytes(input, inputBytes).slice(),
          seconds,
          mostOutputBytes,
        });
        this.#ending = ending;
        const { buffer } = bytes(0, 0);
        new Float64Array(buffer, reportAt, 1)[0] = ending.seconds;
        new Int32Array(buffer, reportAt + 8, 4)
          .set([ending.signal, ending.exitCode, ending.output.length, ending.errors.length]);
      }),
      take_program_output: (output, errors) => {
        bytes(output).set(this.#ending?.output ?? []);
        bytes(errors).set(this.#ending?.errors ?? []);
      },
    };
  }

  #ask(order: Order): Ending {
    const { port, replied } = this.#link;
    Atomics.store(replied, 0, 0);
    port.postMessage(order);
    // The notice of the last reply may come after that reply was seen.
    while (Atomics.load(replied, 0) === 0) Atomics.wait(replied, 0, 0);
    const reply = receiveMessageOnPort(port)?.message as Reply;
    if ('code' in reply) throw Object.assign(new Error(reply.code), reply);
    return reply;
  }
}

/** Runs `script` as a worker whose data is a Link, and serves it until it ends. */
export function startJudging(script: URL, words: string[]): void {
  const { port1: port, port2: farPort } = new MessageChannel();
  const replied = new Int32Array(new SharedArrayBuffer(4));
  const reply = (message: Reply): void => {
    port.postMessage(message);
    Atomics.store(replied, 0, 1);
    Atomics.notify(replied, 0);
  };
  port.on('message', (order: Order) => {
    runProgram(order).then(reply, (error: unknown) => reply({ code: codeOf(error) ?? 'EIO' }));
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      killProgram();
      process.kill(process.pid, signal);
    });
  }
  const host = new NodeHost();
  const link: Link = { words, port: farPort, replied, columns: [host.columns(1), host.columns(2)] };
  new Worker(script, { workerData: link, transferList: [farPort] }).on('exit', (code) => {
    port.close();
    process.exitCode = code;
  });
}
