// The line above the board: what a tap does.

import { Dices, Eraser, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { cleared } from '../model/edits';
import { randomBoard } from '../solver/making';
import { canRedo, canUndo, check, edit, playing, problem, redo, undo } from '../state/history';
import { dialog } from '../state/dialog';
import { sentence, warn } from '../state/notice';
import { shown } from '../state/solving';
import { chosenTools, chosenValues, tool, toolValue, tools } from '../state/tools';
import { Button } from './controls/button';
import { Segments } from './controls/choices';
import { useTask } from './controls/jobs';
import { WholeField } from './controls/whole_field';

function EditingTools(): VNode {
  const present = problem.value;
  const { name, prompt, values, clear = () => cleared(present) } = tool.value;
  const task = useTask([present]);
  useEffect(() => void (task.fault && warn(sentence(task.fault))), [task.fault]);
  return (
    <div class="toolbar">
      <div class="tools">
        {tools.value.length > 1 && (
          <Segments label="What a tap does" value={name} options={tools.value.map((each) => [each.name, each.name])}
            onChange={(chosen) => (chosenTools.value = { ...chosenTools.value, [present.puzzle]: chosen })} />
        )}
        <div class="tool-buttons">
          <Button kind="quiet" icon={Undo2} label="Undo" unavailable={!canUndo.value} onClick={undo}>Undo</Button>
          <Button kind="quiet" icon={Redo2} label="Redo" unavailable={!canRedo.value} onClick={redo} />
          <Button kind="quiet" icon={Eraser} label="Clear" onClick={() => edit(clear())}>Clear</Button>
          <Button kind="quiet" icon={Dices} label="Random" unavailable={task.running}
            onClick={() => task.start((watch) => randomBoard(present, watch), edit)}>Random</Button>
        </div>
      </div>
      <div class="prompt">
        {values ? (
          <WholeField key={name} label={prompt} value={toolValue.value} {...values} inline
            onChange={(value) => (chosenValues.value = { ...chosenValues.value, [present.puzzle]: value })} />
        ) : <p>{prompt}</p>}
      </div>
    </div>
  );
}

export function Toolbar(): VNode {
  if (!check.value && !playing.value) return <EditingTools />;
  const viewerCanStop = playing.value && shown.value?.scene.game;
  const reopen = (): void => void (dialog.value = { name: playing.value ? 'play' : 'check' });
  return (
    <div class="toolbar activity">
      <h2>{playing.value ? 'Playing' : 'Your output'}</h2>
      <Button onClick={reopen}>{playing.value ? 'New level' : 'Change it'}</Button>
      {!viewerCanStop && (
        <Button onClick={() => edit(problem.value)}>Stop {playing.value ? 'playing' : 'checking'}</Button>
      )}
    </div>
  );
}
