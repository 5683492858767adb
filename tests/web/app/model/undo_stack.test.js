import assert from 'node:assert/strict';
import { it } from 'node:test';
import { loadModel } from './load.js';

const { MOST_BYTES, MOST_STEPS, UndoStack, cycled, filled } = await loadModel('undo_stack', 'edits', 'grid');
const coins = (count) => ({ puzzle: 'even', board: [String(count)] });

it('stops at both ends, and drops the future at an edit', () => {
  const stack = new UndoStack(coins(0));
  for (const count of [1, 2, 3]) stack.push(coins(count));
  stack.move(-9);
  assert.deepEqual([stack.present, stack.canMove(-1), stack.canMove(1)], [coins(0), false, true]);
  stack.move(2);
  assert.deepEqual([stack.past, stack.future], [[coins(1), coins(0)], [coins(3)]]);
  stack.push(coins(7));
  stack.move(1);
  assert.deepEqual([stack.present, stack.future], [coins(7), []]);
});

it('holds its full depth of taps on the largest board', () => {
  const stack = new UndoStack({ puzzle: 'even', board: filled({ rows: 1024, columns: 1024 }, '0') });
  for (let taps = 0; taps < MOST_STEPS + 5; ++taps) {
    stack.push({ puzzle: 'even', board: cycled(stack.present.board, { row: taps % 1024, column: 0 }, 2) });
  }
  assert.ok(MOST_STEPS >= 1000);
  assert.equal(stack.past.length, MOST_STEPS);
});

it('forgets the oldest whole boards once they fill its memory', () => {
  const stack = new UndoStack(coins(0));
  const row = '0'.repeat(MOST_BYTES / 16);
  for (let boards = 1; boards <= 20; ++boards) stack.push({ puzzle: 'even', board: [row.slice(boards * 16)] });
  assert.equal(stack.past.length, 15);
});

it('knows each puzzle as it was last seen', () => {
  const stack = new UndoStack(coins(0));
  const knight = { puzzle: 'knight', board: ['1'] };
  for (const problem of [coins(1), knight, coins(2)]) stack.push(problem);
  stack.move(-1);
  assert.deepEqual(['even', 'knight', 'flip'].map((puzzle) => stack.latestOf(puzzle)), [coins(1), knight, undefined]);
});
