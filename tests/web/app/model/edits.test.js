import assert from 'node:assert/strict';
import { it } from 'node:test';
import { loadModel } from './load.js';

const { cleared, withSize, withStates, withWiring, withoutHoles } = await loadModel('edits');
const FLIP = {
  puzzle: 'flip', board: ['2,_', '1,0'], states: 3, target: ['0,0', '2,1'], fewest: true,
  rule: { kind: 'pattern', pattern: '020/111/000', torus: false },
};

it('lowers lights, targets and steps with the states', () => {
  const rule = { ...FLIP.rule, pattern: '010/111/000' };
  assert.deepEqual(withStates(FLIP, 2), { ...FLIP, states: 2, board: ['1,_', '1,0'], target: ['0,0', '1,1'], rule });
  const wired = { ...FLIP, board: ['0,0'], target: '2', rule: { kind: 'buttons', buttons: [[0, 0, 1]] } };
  assert.deepEqual(withStates(wired, 2).rule.buttons, [[0, 1]]);
  assert.equal(withStates(wired, 2).target, '1');
  assert.deepEqual(withStates(wired, 4), { ...wired, states: 4 });
});

it('resizes from the top left corner, with the target', () => {
  const tall = withSize(FLIP, { rows: 3, columns: 1 });
  assert.deepEqual([tall.board, tall.target], [['2', '1', '0'], ['0', '2', '0']]);
  assert.deepEqual(withSize(FLIP, { rows: 1, columns: 4 }).board, ['2,_,0,0']);
});

it('keeps a knight on a board that shrinks, and drops a route that leaves it', () => {
  const corner = { row: 1, column: 1 };
  const knight = { puzzle: 'knight', board: ['2,3', '4,5'], start: corner, path: corner };
  assert.deepEqual(withSize(knight, { rows: 1, columns: 3 }),
    { ...knight, board: ['2,3,1'], start: { row: 0, column: 1 }, path: null });
});

it('clears lights and holes apart', () => {
  assert.deepEqual(cleared(FLIP), { ...FLIP, board: ['0,_', '0,0'] });
  assert.deepEqual(withoutHoles(FLIP), { ...FLIP, board: ['2,0', '1,0'] });
});

it('gives each light a button, and leaves holes out', () => {
  const wired = withWiring(FLIP, (cell) => [[1, 1, 0, 0], [], [2, 0, 1, 1], [0, 2, 1, 1]][cell]);
  assert.deepEqual([wired.board, wired.target], [['2,1,0'], ['0,2,1']]);
  assert.deepEqual(wired.rule.buttons, [[0], [0, 0, 1, 2], [1, 2]]);
});
