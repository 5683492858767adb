import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseWhole, spelled } from '../../model/whole';

interface Props {
  label: string;
  value: bigint | number | string;
  least: bigint | number;
  most: bigint | number;
  onChange: (value: bigint) => void;
  /** With the label before it on one line, and no buttons. */
  inline?: boolean;
  /** With no buttons, to leave room for many digits. */
  long?: boolean;
}

/** Makes a number that is still being typed count. Gives a field in sight that shows a bad number, if there is one. */
export function commitTyping(): HTMLInputElement | undefined {
  document.querySelector<HTMLElement>('.stepper > input:focus')?.blur();
  return [...document.querySelectorAll<HTMLInputElement>('.stepper > :invalid')].find((input) => input.offsetParent);
}

/** A value counts once it is entered or left, since a size of 1 on the way to 12 would cut the board down. */
export function WholeField({ label, onChange, inline, long, ...range }: Props): VNode {
  const [value, least, most] = [range.value, range.least, range.most].map(BigInt);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [fault, setFault] = useState('');
  const refuse = (reason: string): void => {
    input.current?.setCustomValidity(reason);
    setFault(reason);
  };
  const reset = (): void => {
    setTyped(null);
    refuse('');
  };
  useLayoutEffect(reset, [value]);

  const allows = (wanted: bigint | null): wanted is bigint => wanted !== null && wanted >= least && wanted <= most;
  const take = (wanted: bigint): void => {
    reset();
    if (wanted !== value) onChange(wanted);
  };
  const commit = (): void => {
    if (typed === null || !input.current) return;
    const wanted = parseWhole(typed);
    if (allows(wanted)) take(wanted);
    else refuse(`Type a whole number from ${spelled(least)} to ${spelled(most)}.`);
  };
  const step = (by: bigint): void => {
    const wanted = (parseWhole(typed ?? '') ?? value) + by;
    if (allows(wanted)) take(wanted);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const undoesTyping = typed !== null && (event.ctrlKey || event.metaKey) && event.key === 'z';
    if (event.key === 'Enter') return commit();
    if (event.key === 'Escape') return reset();
    if (undoesTyping) reset();
    else if (event.key === 'ArrowUp') step(1n);
    else if (event.key === 'ArrowDown') step(-1n);
    else return;
    event.preventDefault();
  };
  const stepper = (by: bigint): VNode | false => !inline && !long && (
    <button type="button" tabIndex={-1} aria-label={`${label}: ${by > 0 ? 'more' : 'less'}`}
      aria-disabled={!allows(value + by)} onClick={() => step(by)}>
      {by > 0 ? <Plus aria-hidden="true" size={16} /> : <Minus aria-hidden="true" size={16} />}
    </button>
  );
  return (
    <div class={inline ? 'field inline' : 'field'}>
      <label for={id}>{label}</label>
      <div class="stepper">
        {stepper(-1n)}
        <input id={id} ref={input} type="text" inputMode={long ? 'text' : 'numeric'} autocomplete="off"
          enterkeyhint="done" value={typed ?? spelled(value)} aria-invalid={fault !== ''}
          aria-describedby={fault ? `${id}-fault` : undefined} onFocus={() => input.current?.select()}
          onInput={(event) => setTyped(event.currentTarget.value)} onBlur={commit} onKeyDown={onKeyDown} />
        {stepper(1n)}
      </div>
      {fault && <p id={`${id}-fault`} class="fault" role="alert">{fault}</p>}
    </div>
  );
}
