import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { gameOf } from '../../model/games';
import { MOST_CELLS } from '../../model/grid';
import { type Flip, describeSize } from '../../model/problem';
import { DIFFICULTIES, type Difficulty, levelAt, levelWith } from '../../solver/making';
import { latestOf } from '../../state/history';
import { closeDialog } from '../../state/dialog';
import { startLevel } from '../board';
import { Button } from '../controls/button';
import { Segments } from '../controls/choices';
import { TaskStatus, useTask } from '../controls/jobs';
import { WholeField } from '../controls/whole_field';
import { Dialog } from './dialog';

const CHOICES = [...Object.keys(DIFFICULTIES) as Difficulty[], 'Exact' as const];

const difficulty = signal<Difficulty | 'Exact'>('Easy');
const presses = signal(8);

function begin(level: Flip): void {
  closeDialog();
  startLevel(level);
}

export function PlayDialog(): VNode {
  const flip = latestOf('flip') as Flip;
  const chosen = difficulty.value;
  const task = useTask([chosen]);
  const start = (): void => task.start((watch) =>
    (chosen === 'Exact' ? levelWith(flip, presses.value, watch) : levelAt(flip, chosen, watch)), begin);
  return (
    <Dialog title="Play a level" onSubmit={start} footer={<Button kind="primary" submits>Start</Button>}>
      <p class="muted">
        A new board of <strong>{gameOf(flip)?.title ?? 'your own game'}</strong>, {describeSize(flip)}.
        The harder it is, the more presses its shortest solution has. Ask for a hint at any time.
      </p>
      <Segments label="Difficulty" value={chosen} options={CHOICES.map((name) => [name, name])}
        onChange={(name) => (difficulty.value = name)} />
      {chosen === 'Exact' && (
        <WholeField label="Presses that it must need" value={presses.value} least={1} most={MOST_CELLS}
          onChange={(count) => (presses.value = Number(count))} />
      )}
      <TaskStatus task={task} doing="Making a level…" />
    </Dialog>
  );
}
