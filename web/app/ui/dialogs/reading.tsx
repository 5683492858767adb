// What the reader says about a text, and the controls that answer it.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Mention } from '../../../engine/call';
import type { ReadingOptions, Remark, Source } from '../../solver/reading';
import { LAYOUTS, READING_OPTIONS, hasValue, spellForReading } from '../../solver/words';
import { sentence } from '../../state/notice';
import { Button } from '../controls/button';
import { Checkbox, Select } from '../controls/choices';

interface Props {
  remarks: Remark[];
  source: Source;
  onChange: (options: ReadingOptions) => void;
}

/** Whether one tap can follow it. */
function isComplete(mention: Mention): boolean {
  const isSwitch = mention.name in READING_OPTIONS && READING_OPTIONS[mention.name].example === undefined;
  return spellForReading(mention) !== null && (hasValue(mention) || isSwitch);
}

export function Remarks({ remarks, source, onChange }: Props): VNode {
  return (
    <ul class="remarks" aria-live="polite">
      {remarks.map(({ isError, text, mentions, line, column }) => (
        <li key={`${line} ${text}`} class={isError ? 'error' : 'note'}>
          <p>
            <strong>
              {isError ? 'Error' : 'Note'}{line && ` at line ${line}`}{column && `, column ${column}`}.
            </strong>{' '}
            {sentence(text)}
          </p>
          {mentions.filter(isComplete).map(({ name, value }) => (
            <Button key={name + value} onClick={() => onChange({ ...source.options, [name]: value || true })}>
              Use {spellForReading({ name, value })}
            </Button>
          ))}
        </li>
      ))}
    </ul>
  );
}

/** They unfold when a remark asks for a value. */
export function ReadingControls({ remarks, source: { puzzle, options }, onChange }: Props): VNode {
  const details = useRef<HTMLDetailsElement>(null);
  const isAsked = remarks.some(({ mentions }) => mentions.some((each) => spellForReading(each) && !isComplete(each)));
  useLayoutEffect(() => void (isAsked && details.current?.setAttribute('open', '')), [isAsked]);
  const set = (name: string, value: string | boolean): void => onChange({ ...options, [name]: value || undefined });
  const offered = Object.entries(READING_OPTIONS).filter(([, option]) => (option.puzzle ?? puzzle) === puzzle);
  return (
    <details ref={details}>
      <summary>How to read it</summary>
      <div class="pair">
        <Select label="Layout" value={String(options.format ?? '')} onChange={(format) => set('format', format)}
          options={[['', 'As it looks'], ...Object.entries(LAYOUTS)]} />
        {offered.map(([name, { label, example }]) => (example === undefined ? (
          <Checkbox key={name} checked={options[name] === true} onChange={(isOn) => set(name, isOn)}>{label}</Checkbox>
        ) : (
          <div key={name} class="field">
            <label for={`reading-${name}`}>{label}</label>
            <input id={`reading-${name}`} type="text" class="code" value={String(options[name] ?? '')}
              autocomplete="off" autocapitalize="off" spellcheck={false} placeholder={`such as ${example}`}
              onInput={(event) => set(name, event.currentTarget.value)} />
          </div>
        )))}
      </div>
    </details>
  );
}
