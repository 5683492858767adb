// The solver's messages mention options by the command's names. Here they become the app's own controls.

import { type Mention, type Message, spell } from '../../engine/call';
import type { Puzzle } from '../model/problem';

export interface ReadingOption {
  label: string;
  /** What may be typed. Without one, the option is on or off. */
  example?: string;
  puzzle?: Puzzle;
}

/** What the Open dialog can be told about a text. */
export const READING_OPTIONS: Record<string, ReadingOption> = {
  skip: { label: 'Rows, columns to skip', example: '1,1' },
  size: { label: 'Size', example: '5x5', puzzle: 'flip' },
  states: { label: 'States', example: '3', puzzle: 'flip' },
  distance: { label: 'Distance', example: '1', puzzle: 'flip' },
  symbols: { label: 'Symbols, from off up', example: '#O', puzzle: 'flip' },
  hole: { label: 'Symbol of a hole', example: 'x', puzzle: 'flip' },
  hex: { label: 'Hexagons', puzzle: 'flip' },
  many: { label: 'Several boards', puzzle: 'flip' },
};
export const LAYOUTS: Record<string, string> = { contest: 'A contest input', grid: 'A bare grid', pbm: 'A PBM image' };

/** How a scene's notes name the controls that they may advise. */
export const CONTROLS: Record<string, string> = {
  fewest: '“Find the fewest”',
  time: '“Second T”',
  states: '“States”',
  distance: '“Distance”',
  pattern: '“A press changes”',
  presses: '“Exact”',
  'output-format': '“It prints a grid of presses”',
};

export function mentionsIn(message: Message): Mention[] {
  return message.flatMap(({ pieces }) => pieces.filter((piece) => typeof piece !== 'string'));
}

/** Whether it gives a value, and not only a placeholder such as R,C. */
export function hasValue({ value }: Mention): boolean {
  return !/^[A-Z,x]*$/.test(value);
}

export function textOfMessage(message: Message): string {
  return spell(message, ({ name }) => CONTROLS[name] ?? null);
}

export function spellForReading(mention: Mention): string | null {
  const { name, value } = mention;
  if (name === 'format') return value === '' ? '“Layout”' : value in LAYOUTS ? `“${LAYOUTS[value]}”` : null;
  if (!(name in READING_OPTIONS)) return null;
  return `“${READING_OPTIONS[name].label}${hasValue(mention) ? `: ${value}` : ''}”`;
}
