import assert from 'node:assert/strict';
import { it } from 'node:test';
import { loadModel } from './load.js';

const { splitAtOutput } = await loadModel('sample');

it('splits a sample at the heading of its output', () => {
  for (const heading of ['Output', 'output:', 'Sample Output 1', '### Example output #2', 'OutputCopy', '输出样例：']) {
    for (const end of ['\n', '\r\n']) {
      const text = ['1 1', heading, '', '0', ''].join(end);
      assert.deepEqual(splitAtOutput(text), { before: `1 1${end}`, output: `0${end}` });
    }
  }
});

it('leaves other text whole', () => {
  for (const text of ['1 1\n0\n', '# the output of my generator\n1\n', '{"output": 1}']) {
    assert.deepEqual(splitAtOutput(text), { before: text });
  }
});
