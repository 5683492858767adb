// The solver's jobs, as components start them and show them.

import type { VNode } from 'preact';
import { type Inputs, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Progress } from '../../solver/messages';
import type { Watch } from '../../solver/pool';
import { messageOf, sentence } from '../../state/notice';
import { Button } from './button';

export interface Answer<Value> {
  value?: Value;
  fault?: string;
  /** Whether it belongs to earlier inputs, and a new one is on its way. */
  stale: boolean;
}

/** Asks again whenever the inputs change, and drops the question before. */
export function useAnswer<Value>(ask: (watch: Watch) => Promise<Value>, inputs: Inputs): Answer<Value> {
  const [last, setLast] = useState<{ value?: Value; fault?: string; inputs?: Inputs }>({});
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    void ask({ signal }).then((value) => ({ value }), (error) => ({ fault: messageOf(error) }))
      .then((outcome) => signal.aborted || setLast({ ...outcome, inputs }));
    return () => asking.abort();
  }, inputs);
  return { ...last, stale: inputs.some((input, index) => !last.inputs || input !== last.inputs[index]) };
}

export interface Task {
  running: boolean;
  progress?: Progress;
  fault?: string;
  /** `finish` is not called if the task is cancelled, replaced or unmounted first. */
  start<Value>(work: (watch: Watch) => Promise<Value>, finish: (value: Value) => void): void;
  cancel(): void;
}

/** Work that a button starts. A change of the inputs cancels it. */
export function useTask(inputs: Inputs = []): Task {
  const [state, setState] = useState<Pick<Task, 'running' | 'progress' | 'fault'>>({ running: false });
  const hold = useRef<AbortController | null>(null);
  const cancel = (): void => {
    hold.current?.abort();
    setState({ running: false });
  };
  // A plain effect waits for the next paint, and would then cancel a task started since the change.
  useLayoutEffect(() => cancel, inputs);
  const start: Task['start'] = (work, finish) => {
    hold.current?.abort();
    const { signal } = (hold.current = new AbortController());
    setState({ running: true });
    work({ signal, onProgress: (progress) => setState({ running: true, progress }) }).then((value) => {
      if (signal.aborted) return;
      setState({ running: false });
      finish(value);
    }, (error) => signal.aborted || setState({ running: false, fault: messageOf(error) }));
  };
  return { ...state, start, cancel };
}

interface WaitProps {
  doing: string;
  progress?: Progress;
  onCancel: () => void;
}

export function Wait({ doing, progress, onCancel }: WaitProps): VNode {
  return (
    <div class="wait">
      <div>
        <p><strong role="status">{doing}</strong> <span class="muted">{progress?.stage}</span></p>
        {progress ? <progress aria-label={doing} value={progress.fraction} />
          : <progress key="unknown" aria-label={doing} />}
      </div>
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}

export function TaskStatus({ task, doing }: { task: Task; doing: string }): VNode | null {
  if (task.running) return <Wait doing={doing} progress={task.progress} onCancel={() => task.cancel()} />;
  return task.fault ? <p class="fault" role="alert">{sentence(task.fault)}</p> : null;
}
