import { AppWindow, Braces, Copy, FileText, Grid3x3, Image, type LucideIcon, Shapes } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { problemFileText } from '../../model/problem_file';
import type { Watch } from '../../solver/pool';
import { type Question, answerText, commandLine, contestInput, picture } from '../../solver/questions';
import { copy, download, pngOf } from '../../state/files';
import { check, playing, problem as presentProblem } from '../../state/history';
import { budget } from '../../state/solving';
import { Button } from '../controls/button';
import { Checkbox } from '../controls/choices';
import { TaskStatus, useAnswer, useTask } from '../controls/jobs';
import { Dialog } from './dialog';

interface OfferProps {
  icon: LucideIcon;
  title: string;
  name: string;
  make: (watch: Watch) => Promise<Blob | string> | string;
}

/** Each has a task of its own, so that one save never stops another. */
function Offer({ icon: Icon, title, name, make }: OfferProps): VNode {
  const task = useTask();
  return (
    <li>
      <button type="button" onClick={() => task.start(async (watch) => make(watch), (made) => download(name, made))}>
        <Icon aria-hidden="true" size={20} /><strong>{title}</strong> <small>{name}</small>
      </button>
      <TaskStatus task={task} doing="Making the file…" />
    </li>
  );
}

export function SaveDialog(): VNode {
  const problem = presentProblem.value;
  const { puzzle } = problem;
  const [showsSolution, setShowsSolution] = useState(!playing.value);
  const [wasCropped, setWasCropped] = useState(false);
  const { value: input } = useAnswer((watch) => contestInput(problem, watch), [problem]);
  const question: Question = { problem, check: check.value, budget: budget.value, hidesSolution: !showsSolution };
  const draw = async (kind: 'svg' | 'html', watch: Watch): Promise<string> => {
    const { text, isCropped } = await picture(question, kind, watch);
    setWasCropped(isCropped);
    return text;
  };
  const command = commandLine(problem, `${puzzle}.json`);
  return (
    <Dialog title="Save">
      <ul class="offers">
        <Offer icon={Braces} title="The problem" name={`${puzzle}.json`} make={() => problemFileText(problem)} />
        <Offer icon={FileText} title="The answer" name="answer.txt"
          make={(watch) => answerText(problem, budget.value, watch)} />
        <Offer icon={Image} title="A picture" name="picture.png" make={(watch) => draw('svg', watch).then(pngOf)} />
        <Offer icon={Shapes} title="A figure that scales" name="picture.svg" make={(watch) => draw('svg', watch)} />
        <Offer icon={AppWindow} title="A page that plays it" name="picture.html"
          make={(watch) => draw('html', watch)} />
        {input && <Offer icon={Grid3x3} title="A contest input" name={`${puzzle}.in`} make={() => input} />}
      </ul>
      {wasCropped && <p class="fault" role="alert">That shows only a part, since the board is too large for it.</p>}
      <Checkbox checked={showsSolution} onChange={setShowsSolution}>Show the solution in pictures and pages</Checkbox>
      <details>
        <summary>Solve it with the gridsmith command</summary>
        <code class="command">{command}</code>
        <Button icon={Copy} onClick={() => void copy(command, 'Copied the command.')}>Copy</Button>
      </details>
    </Dialog>
  );
}
