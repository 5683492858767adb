// The present problem, with those before and after it. A game or a check is a view of it, and no step of its own.

import { computed, signal } from '@preact/signals';
import { OPENINGS, withGameChecked } from '../model/games';
import { queryOf } from '../model/link';
import type { Bookmark, Problem, Puzzle } from '../model/problem';
import { UndoStack } from '../model/undo_stack';

let stack = new UndoStack(OPENINGS.flip);
/** Whether the view was opened on the problem as it stood, rather than with a new one. */
let isViewOnly = false;

const current = signal<Bookmark>({ problem: OPENINGS.flip });
const stated = computed(() => current.value.problem);
export const bookmark = computed(() => current.value);
/** A link may leave its game unnamed. */
export const problem = computed(() => withGameChecked(stated.value));
export const check = computed(() => current.value.check);
export const playing = computed(() => current.value.playing ?? false);
export const canUndo = computed(() => current.value && stack.canMove(-1));
export const canRedo = computed(() => current.value && stack.canMove(1));
/** Goes up with each change that the browser's Back should take back. */
export const steps = signal(0);

function isSame(first: Problem, second: Problem): boolean {
  // A tap changes a row, which is far quicker to see.
  if (first.board.some((row, index) => row !== second.board[index])) return false;
  return queryOf({ problem: first }) === queryOf({ problem: second });
}

export function go(next: Bookmark): void {
  const wanted = withGameChecked(next.problem);
  isViewOnly = isSame(wanted, problem.value);
  if (!isViewOnly) stack.push(wanted);
  if (!isViewOnly || next.check || next.playing) steps.value += 1;
  current.value = { ...next, problem: stack.present };
}

/** An edit ends a game or a check, which belong to the board as it was. */
export function edit(edited: Problem): void {
  go({ problem: edited });
}

export function redo(): void {
  stack.move(1);
  current.value = { problem: stack.present };
}

/** Closes a view if that was the last change, and otherwise takes back an edit. */
export function undo(): void {
  const closesView = check.value !== undefined || (playing.value && isViewOnly);
  if (!closesView) stack.move(-1);
  current.value = { problem: stack.present };
}

/** The puzzle's problem as it was last seen. */
export function latestOf(puzzle: Puzzle): Problem {
  return withGameChecked(stack.latestOf(puzzle) ?? OPENINGS[puzzle]);
}

export function neighbours(): Pick<UndoStack, 'past' | 'future'> {
  return stack;
}

/** Replaces the whole history. */
export function startFrom(present: Bookmark, past: Problem[] = [], future: Problem[] = []): void {
  const [first, ...others] = [...past.toReversed(), present.problem, ...future];
  stack = new UndoStack(first);
  for (const other of others) stack.push(other);
  stack.move(-future.length);
  current.value = present;
}
