#!/usr/bin/env node
// The gridsmith command. Its parser and its messages are the native command's, compiled into the module.

import { readFileSync } from 'node:fs';
import { isMainThread, workerData } from 'node:worker_threads';
import { Machine } from '../engine/machine';
import type { Link } from './judging';
import { NodeHost } from './node_host';

/** What a shell reports for a filter that a closed pipe has ended. */
const CLOSED_PIPE = 141;

function run(words: string[], host: NodeHost): void {
  const machine = new Machine(new WebAssembly.Module(readFileSync(new URL('./gridsmith.wasm', import.meta.url))));
  const code = machine.run(words, host);
  // process.exit can hang in Node 26, when a compiler thread is waiting for the garbage collector.
  process.exitCode = host.pipeClosed ? CLOSED_PIPE : code;
}

const words = process.argv.slice(2);
if (!isMainThread) {
  const link = workerData as Link;
  void import('./judging').then(({ JudgingHost }) => run(link.words, new JudgingHost(link)));
} else if (['judge', 'stress'].includes(words[0])) {
  void import('./judging').then(({ startJudging }) => startJudging(new URL(import.meta.url), words));
} else {
  run(words, new NodeHost());
}
