import assert from 'node:assert/strict';
import { it } from 'node:test';
import { loadModel } from './load.js';

const { problemFileText, problemOfFile, readLink } = await loadModel('problem_file', 'link');
const problemOf = (fields) => readLink(`v=1&${fields}&end=1`).problem;
const fileOf = (fields) => JSON.parse(problemFileText(problemOf(fields)));

it('writes holes as null, and numbers past 2^53 as strings', () => {
  assert.deepEqual(fileOf('puzzle=flip&pattern=x&states=3&torus=1&goal=0,0/1,2&board=0,_/1,2'),
    { puzzle: 'flip', pattern: 'x', torus: true, states: 3, lights: [[0, null], [1, 2]], target: [[0, 0], [1, 2]] });
  assert.deepEqual(fileOf('puzzle=knight&time=9007199254740993&start=1,2&board=1,999999999999999999'),
    { puzzle: 'knight', time: '9007199254740993', start: [1, 2], leap: [1, 2], periods: [[1, '999999999999999999']] });
});

it('writes buttons that could be taken for a matrix as one', () => {
  assert.deepEqual(fileOf('puzzle=flip&buttons=0,1/1,1&states=3&board=0,1').matrix, [[1, 1], [0, 2]]);
  assert.deepEqual(fileOf('puzzle=flip&buttons=0,1/1&board=0,1').buttons, [[0, 1], [1]]);
});

it('reads back each problem that it writes', () => {
  for (const fields of [
    'puzzle=flip&game=xl-25&pattern=knight&target=1&board=0,1/1,0',
    'puzzle=flip&pattern=hex&goal=0,1/1,1,1/0,0&board=0,1/1,_,1/0,0',
    'puzzle=flip&distance=3&target=same&states=5&board=4,_,0',
    'puzzle=flip&pattern=010/110/000&goal=1/0&board=0/1',
    'puzzle=flip&buttons=0,1//2,2&states=3&goal=1,2,0&board=0,1,1',
    'puzzle=flip&buttons=0,1/1,1&states=3&board=0,1',
    'puzzle=flip&buttons=0/1/2/0,3&grid=1&board=0,1/1,1',
    'puzzle=knight&time=1000000000000000000&start=1,2&leap=0,1&path=1,1&board=999999999999999999,1',
    'puzzle=even&board=0/18446744073709551615',
  ]) assert.deepEqual(problemOfFile(fileOf(fields)), problemOf(fields), fields);
});

it('refuses a member that it would otherwise drop, and a board past its limits', () => {
  assert.throws(() => problemOfFile({ puzzle: 'flip', lights: [[0]], counters: true }), /"counters"/);
  assert.throws(() => problemOfFile({ puzzle: 'even', coins: [Array(4097).fill(0)] }), /sides of 4,096/);
});
