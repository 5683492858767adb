// Runs one job at a time. A job never yields, so the page cancels it by ending the worker.

import { call } from '../../engine/call';
import { Machine } from '../../engine/machine';
import type { Order, Reply } from './messages';

const MILLISECONDS_BETWEEN_REPORTS = 80;

let machine: Machine | undefined;

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

addEventListener('message', ({ data: { module, request } }: MessageEvent<Order>) => {
  let reported = performance.now();
  try {
    machine ??= new Machine(module);
    const result = call(machine, request, (stage, fraction) => {
      if (performance.now() - reported < MILLISECONDS_BETWEEN_REPORTS) return;
      reported = performance.now();
      reply({ progress: { stage, fraction } });
    });
    reply({ result }, [result.output.buffer]);
  } catch (error) {
    // The browser may refuse memory for the module or for its output, long before the module's own limit.
    const lacksMemory = error instanceof RangeError || /out of memory|allocation/i.test(String(error));
    reply({ crash: lacksMemory ? 'out of memory' : `the solver stopped (${String(error)})` });
  }
});
