import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  label: string;
  /** What a press adds to each light, row by row. */
  steps: readonly number[];
  columns: number;
  /** Steps go up to this, and then round to 0. */
  mostSteps: number;
  /** The index of the cell that is pressed, if it is among these. */
  pressed?: number;
  /** Whether each tile shows its index. */
  numbered?: boolean;
  nameOf: (index: number) => string;
  onChange: (steps: number[]) => void;
}

/** A small board on which to mark what a press changes. It is one stop for Tab, and the arrow keys move within it. */
export function StepGrid({ label, steps, columns, mostSteps, pressed, numbered, nameOf, onChange }: Props): VNode {
  const [visited, setVisited] = useState(0);
  const move = (event: KeyboardEvent, from: number): void => {
    const distance = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (distance === undefined) return;
    event.preventDefault();
    const tiles = (event.currentTarget as HTMLElement).parentElement?.children;
    (tiles?.[from + distance] as HTMLElement | undefined)?.focus();
  };
  return (
    <div class="tiles" role="group" aria-label={label} style={{ '--columns': String(columns) }}>
      {steps.map((count, index) => (
        <button key={index} type="button" class={index === pressed ? 'ringed' : undefined} aria-pressed={count > 0}
          aria-label={nameOf(index) + (mostSteps > 1 ? `, by ${count}` : '')}
          tabIndex={index === Math.min(visited, steps.length - 1) ? 0 : -1}
          onFocus={() => setVisited(index)} onKeyDown={(event) => move(event, index)}
          onClick={() => onChange(steps.with(index, count >= mostSteps ? 0 : count + 1))}>
          {numbered && index}
          {count > 0 && mostSteps > 1 && (numbered ? <sup>+{count}</sup> : count)}
        </button>
      ))}
    </div>
  );
}
