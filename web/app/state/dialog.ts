import { signal } from '@preact/signals';
import type { Source } from '../solver/reading';

export type OpenDialog =
  | { name: 'games' | 'play' | 'check' | 'save' | 'share' | 'help' }
  | { name: 'open'; source?: Source };

export const dialog = signal<OpenDialog | null>(null);

export function closeDialog(): void {
  dialog.value = null;
}
