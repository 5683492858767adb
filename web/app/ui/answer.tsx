// What the app adds below the viewer's statement of the outcome.

import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SceneData } from '../../../src/view/viewer/viewer';
import { OPENINGS } from '../model/games';
import { type Problem, RULES } from '../model/problem';
import { spelled } from '../model/whole';
import { answerText } from '../solver/questions';
import { edit, playing, problem } from '../state/history';
import { copy } from '../state/files';
import { sentence } from '../state/notice';
import { stepsOf } from '../state/presentation';
import {
  type Shown, budget, cancel, counts, longerBudget, shown, solveAgain, solveForLonger, status,
} from '../state/solving';
import { Button } from './controls/button';
import { Wait, useAnswer } from './controls/jobs';

const MOST_PLAIN_DIGITS = 9;
const MOST_SHOWN_CHARACTERS = 20_000;

function Figure({ digits, one, many }: { digits: string | undefined; one: string; many: string }): VNode {
  let number: VNode | string = digits === undefined ? '…' : '';
  if (digits && digits.length <= MOST_PLAIN_DIGITS) number = spelled(digits);
  else if (digits) number = <>{digits[0]}.{digits.slice(1, 3)}…×10<sup>{digits.length - 1}</sup></>;
  const title = digits && digits.length > MOST_PLAIN_DIGITS ? digits.slice(0, 1000) : undefined;
  return <li title={title}><strong>{number}</strong> {digits === '1' ? one : many}</li>;
}

function Figures({ scene }: { scene: SceneData }): VNode {
  const { all, shortest } = counts.value;
  return (
    <ul class="figures" aria-label="The answer in figures">
      <Figure digits={String(stepsOf(scene))} one="press" many="presses" />
      {all !== null && <Figure digits={all} one="solution" many="solutions" />}
      {shortest && <Figure digits={shortest} one="is this short" many="are this short" />}
    </ul>
  );
}

function AnswerLines({ solved }: { solved: Problem }): VNode {
  const { value, fault, stale } = useAnswer((watch) => answerText(solved, budget.value, watch), [solved, budget.value]);
  if (stale || value === undefined) return <p class="aside">{stale ? 'Writing it out…' : sentence(fault ?? '')}</p>;
  const isCut = value.length > MOST_SHOWN_CHARACTERS;
  return (
    <>
      <pre tabIndex={0} role="group" aria-label="The answer">
        {isCut ? `${value.slice(0, value.lastIndexOf('\n', MOST_SHOWN_CHARACTERS))}\n…` : value}
      </pre>
      <p class="aside">
        As the command prints it. Rows and columns count from {solved.puzzle === 'flip' ? 0 : 1}.
        {shown.value?.scene.headline.tone === 'unproved' && ' It is from a new search, so the picture may differ.'}
        {isCut && ' Copy and Save give all of it.'}
      </p>
      <Button icon={Copy} onClick={() => void copy(value, 'Copied the answer.')}>Copy</Button>
    </>
  );
}

function AnswerText({ solved }: { solved: Problem }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="answer-text" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>The answer as text</summary>
      {open && <AnswerLines solved={solved} />}
    </details>
  );
}

function LongerButton(): VNode {
  const seconds = longerBudget();
  const length = seconds > 60 ? `${seconds / 60} minutes` : 'a minute';
  return <Button onClick={solveForLonger}>Try for up to {length}</Button>;
}

/** All that can stand in place of an answer. */
export function Trouble({ offersFreshStart = false }: { offersFreshStart?: boolean }): VNode | null {
  const now = status.value;
  const present = problem.value;
  if (now.kind === 'solving') return <Wait doing="Solving…" progress={now.progress} onCancel={cancel} />;
  if (now.kind !== 'cancelled' && now.kind !== 'failed') return null;
  return (
    <div class={`trouble ${now.kind}`}>
      <p role="alert">{now.kind === 'failed' ? `No answer. ${sentence(now.message)}` : 'Cancelled, with no answer.'}</p>
      <div class="buttons">
        {now.kind === 'cancelled' && <Button onClick={solveAgain}>Solve</Button>}
        {now.kind === 'failed' && now.outOfTime && <LongerButton />}
        {offersFreshStart && <Button onClick={() => edit(OPENINGS[present.puzzle])}>Start afresh</Button>}
        {!offersFreshStart && present.puzzle !== 'knight' && present.fewest && (
          <Button onClick={() => edit({ ...present, fewest: false })}>Take any solution</Button>
        )}
        {present.puzzle === 'knight' && present.path && (
          <Button onClick={() => edit({ ...present, path: null })}>Drop the route</Button>
        )}
      </div>
    </div>
  );
}

function Details({ answer: { problem: solved, scene, finding } }: { answer: Shown }): VNode | null {
  const { tone } = scene.headline;
  const hasPresses = solved.puzzle === 'flip' && tone !== 'impossible';
  if (hasPresses && stepsOf(scene) === 0) return null;
  return (
    <>
      {hasPresses && <Figures scene={scene} />}
      {finding && <p class="finding">{finding}{tone === 'impossible' && ' The proof cells have violet frames.'}</p>}
      <AnswerText solved={solved} />
    </>
  );
}

export function Answer(): VNode {
  const answer = shown.value?.isAnswer && !playing.value ? shown.value : null;
  const present = problem.value;
  return (
    <div class="answer">
      <Trouble />
      {answer?.scene.headline.tone === 'unproved' && status.value.kind === 'answered' && <LongerButton />}
      {answer && !answer.check && <Details answer={answer} />}
      {present.puzzle !== 'flip' && <p class="rules">{RULES[present.puzzle]}</p>}
    </div>
  );
}
