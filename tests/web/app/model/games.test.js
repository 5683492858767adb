import assert from 'node:assert/strict';
import { it } from 'node:test';
import { loadModel } from './load.js';

const { games, setGames, withGameChecked } = await loadModel('games');

setGames([
  { adjustable: [], problem: { puzzle: 'flip', game: 'square', pattern: 'plus', lights: [[0, 0], [0, 0]] } },
  { adjustable: ['size', 'torus'], problem: { puzzle: 'flip', game: 'row', states: 3, lights: [[0, 0]] } },
]);
const [square, row] = games.value.map(({ problem }) => problem);

it('keeps a game through the changes that it allows, and no others', () => {
  assert.equal(withGameChecked({ ...square, board: ['1,0', '0,1'], target: '1' }).game, 'square');
  assert.equal(withGameChecked({ ...row, board: ['0,1,2'], rule: { ...row.rule, torus: true } }).game, 'row');
  assert.equal(withGameChecked({ ...square, board: ['0,0,0', '0,0,0'] }).game, undefined);
  assert.equal(withGameChecked({ ...row, states: 4 }).game, undefined);
  assert.equal(withGameChecked({ ...row, board: ['0,0', '0,0'] }).game, undefined);
  assert.equal(withGameChecked({ ...square, board: ['0,_', '0,0'] }).game, undefined);
});

it('names a game only by its whole size, rule and goal', () => {
  assert.equal(withGameChecked({ ...square, game: undefined }).game, 'square');
  assert.equal(withGameChecked({ ...square, game: undefined, target: '1' }).game, undefined);
  assert.equal(withGameChecked({ ...square, board: ['0,0'], states: 3 }).game, 'row');
});
