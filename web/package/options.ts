// The module's names for options, which are the command's in camel case.

import type { Mention } from '../engine/call';
import { GridsmithError } from './error';

export const BAD_USAGE = 2;
/** These would change what a call returns, or name a file. */
const WITHHELD = ['output', 'json', 'list', 'target-file', 'window'];

/** By the command's names. The typed layer judges their values. */
export function commandOptions(options: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(options).map(([key, value]) => {
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (WITHHELD.includes(name) || !/^[a-z][a-zA-Z]*$/.test(key)) {
      throw new GridsmithError(`there is no option ${JSON.stringify(key)}`, BAD_USAGE);
    }
    return [name, value];
  }));
}

export function spellOption({ name, value }: Mention): string | null {
  if (name === 'target-file') return 'target';
  if (WITHHELD.includes(name)) return null;
  const key = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  if (value === '' || /^[A-Z,]+$/.test(value)) return key;
  if (/^\d+$/.test(value)) return `${key}: ${value}`;
  const pair = /^(\d+)[,x](\d+)$/.exec(value);
  const origin = name === 'start' || name === 'path' ? 1 : 0;
  if (pair) return `${key}: [${Number(pair[1]) - origin}, ${Number(pair[2]) - origin}]`;
  return `${key}: ${JSON.stringify(value.replace(/^'(.*)'$/, '$1'))}`;
}
