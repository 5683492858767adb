import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Check, type Problem, type Puzzle, hasButtonList } from '../../model/problem';
import { splitAtOutput } from '../../model/sample';
import { check, go, problem } from '../../state/history';
import { closeDialog } from '../../state/dialog';
import { contentsOf } from '../../state/files';
import { Button } from '../controls/button';
import { Checkbox } from '../controls/choices';
import { FileButton } from '../controls/file_button';
import { TaskStatus, useTask } from '../controls/jobs';
import { TextEditor } from '../controls/text_editor';
import { Dialog } from './dialog';

/** What was last put in the dialog, which outlasts an edit of the board and a slip on Back. */
const lastChecks: Partial<Record<Puzzle, Check>> = {};

function describeFormat(present: Problem, asGrid: boolean): string {
  if (present.puzzle === 'even') {
    return 'The number of moves, then a line for each:\nROW COLUMN TO_ROW TO_COLUMN, from 1';
  }
  if (present.puzzle === 'knight') {
    const lines = present.path ? 'Impossible, or a line for each second:'
      : 'The number of squares, then a line for each:';
    return `${lines}\nROW COLUMN, from 1`;
  }
  if (asGrid) return 'Impossible, or Possible and then\nthe presses of each cell, as rows of numbers';
  const press = hasButtonList(present) ? 'BUTTON' : 'ROW COLUMN';
  return `Impossible, or Possible and the number of presses,\nthen a line for each: ${press}, from 0`;
}

async function textIn(file: File): Promise<string> {
  const contents = await contentsOf(file);
  if (typeof contents === 'string') return contents;
  throw new Error('this file is not UTF-8 text. PowerShell\'s ">" writes UTF-16; paste the text, or save it as UTF-8');
}

export function CheckDialog(): VNode {
  const present = problem.value;
  const [draft, setDraft] = useState(
    check.value ?? lastChecks[present.puzzle] ?? { output: '', asGrid: false, mustBeFewest: false });
  const change = (changed: Partial<Check>): void =>
    setDraft((last) => (lastChecks[present.puzzle] = { ...last, ...changed }));
  const loading = useTask();
  const load = ([file]: File[]): void => loading.start(() => textIn(file), (output) => change({ output }));
  const submit = (): void => {
    closeDialog();
    go({ problem: present, check: { ...draft, output: splitAtOutput(draft.output).output ?? draft.output } });
  };
  const footer = (
    <>
      <FileButton onFiles={load}>Choose a file</FileButton>
      <Button kind="primary" submits unavailable={draft.output === ''}>Check it</Button>
    </>
  );
  return (
    <Dialog title="Check your program’s output" onSubmit={submit} onFiles={load} footer={footer}>
      <p class="muted">
        Paste what it prints for this board. Any right answer passes, and a wrong one is replayed up to its first fault.
      </p>
      <TextEditor label="The output" text={draft.output} example={describeFormat(present, draft.asGrid)}
        pasteReplaces onChange={(output) => change({ output })} />
      <TaskStatus task={loading} doing="Reading…" />
      <div>
        {present.puzzle !== 'knight' && (
          <Checkbox checked={draft.mustBeFewest} onChange={(mustBeFewest) => change({ mustBeFewest })}>
            It must use the fewest {present.puzzle === 'flip' ? 'presses' : 'moves'}
          </Checkbox>
        )}
        {present.puzzle === 'flip' && (
          <Checkbox checked={draft.asGrid} onChange={(asGrid) => change({ asGrid })}>
            It prints a grid of presses
          </Checkbox>
        )}
      </div>
    </Dialog>
  );
}
