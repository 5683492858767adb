import assert from 'node:assert/strict';
import { it } from 'node:test';
import { loadModel } from './load.js';

const { parseWhole, spelled } = await loadModel('whole');

it('reads a whole number however it is typed', () => {
  for (const typed of ['1000', ' 1,000 ', '1 000', '1\u202f000', '1e3', '1E+3', '10^3', '10**3', '10³', '１０００']) {
    assert.equal(parseWhole(typed), 1000n, typed);
  }
  assert.equal(parseWhole('10¹⁸'), 10n ** 18n);
});

it('refuses what only looks like one', () => {
  for (const typed of ['', '-1', '1.5', '1,00', '10₂', '1①', '²', '10²3', '1e', '0x10']) {
    assert.equal(parseWhole(typed), null, typed);
  }
});

it('spells a number so that it reads back', () => {
  assert.deepEqual([0n, 999n, 1000n, 10n ** 18n].map(spelled), ['0', '999', '1,000', '10^18']);
  for (let whole = 1n; whole <= 10n ** 18n; whole *= 10n) {
    for (const near of [whole - 1n, whole, whole + 1n]) assert.equal(parseWhole(spelled(near)), near);
  }
});
