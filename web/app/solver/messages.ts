// What passes between the page and a worker.

import type { Request, Result } from '../../engine/call';

export interface Progress {
  stage: string;
  fraction: number;
}

export interface Order {
  module: WebAssembly.Module;
  request: Request;
}

export type Reply = { progress: Progress } | { result: Result } | { crash: string };
