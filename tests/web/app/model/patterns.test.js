import assert from 'node:assert/strict';
import { it } from 'node:test';
import { loadModel } from './load.js';

const { probeSize, squared } = await loadModel('patterns');
const rowsOf = (text) => text.split('/').map((row) => [...row].map(Number));

it('pads and trims a pattern about its middle', () => {
  assert.deepEqual(squared(rowsOf('120'), 3), rowsOf('000/120/000'));
  assert.deepEqual(squared(rowsOf('00000/00100/00100/00000/00000'), 1), rowsOf('010/010/000'));
  assert.deepEqual(squared(rowsOf('01/11'), 1), rowsOf('010/110/000'));
});

it('probes far enough to see a whole row from its end, and no further than round a torus', () => {
  assert.deepEqual(probeSize({ rows: 5, columns: 6 }, false), { rows: 9, columns: 11 });
  assert.deepEqual(probeSize({ rows: 4, columns: 50 }, true), { rows: 4, columns: 11 });
});
