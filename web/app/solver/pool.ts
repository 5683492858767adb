// Runs the solver's calls in workers, as many at once as are asked for.

import { inflateSync, strToU8 } from 'fflate';
import type { Fault, Request, Result } from '../../engine/call';
import { embedded } from '../embedded';
import type { Order, Progress, Reply } from './messages';
import { textOfMessage } from './words';

/** The caller's hold on a job. */
export interface Watch {
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const MOST_IDLE_WORKERS = 2;
/** A worker costs more to start than a small job does to finish. */
const MILLISECONDS_OF_GRACE = 150;

async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(inflateSync(strToU8(atob(embedded('module')), true)));
  } catch (error) {
    throw new Error('this browser cannot run the solver, which needs WebAssembly with SIMD', { cause: error });
  }
}

const compiled = compile();
const script = URL.createObjectURL(new Blob([embedded('worker')], { type: 'text/javascript' }));
const idle = [new Worker(script)];

function release(worker: Worker): void {
  if (idle.length < MOST_IDLE_WORKERS) idle.push(worker);
  else worker.terminate();
}

/** Once the signal has fired, the promise can only be rejected, and no progress is told. */
export async function run(request: Request, { signal, onProgress }: Watch): Promise<Result> {
  const module = await compiled;
  signal.throwIfAborted();
  const worker = idle.pop() ?? new Worker(script);
  return new Promise((resolve, reject) => {
    let grace: number | undefined;
    const abandon = (): void => {
      grace = setTimeout(() => worker.terminate(), MILLISECONDS_OF_GRACE);
      reject(new DOMException('cancelled', 'AbortError'));
    };
    const crash = (reason: string): void => {
      worker.terminate();
      reject(new Error(reason));
    };
    signal.addEventListener('abort', abandon);
    worker.onerror = () => crash('the solver stopped, perhaps for lack of memory');
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('progress' in data) return void (signal.aborted || onProgress?.(data.progress));
      if ('crash' in data) return crash(data.crash);
      clearTimeout(grace);
      signal.removeEventListener('abort', abandon);
      release(worker);
      resolve(data.result);
    };
    worker.postMessage({ module, request } satisfies Order);
  });
}

export class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(textOfMessage(fault.message));
  }
}

/** As `run`, but a fault is thrown. */
export async function answered(request: Request, watch: Watch): Promise<Result> {
  const result = await run(request, watch);
  if (result.fault) throw new Refusal(result.fault);
  return result;
}
