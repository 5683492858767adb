// Undo, Back and reload.

import assert from 'node:assert/strict';
import { it } from 'node:test';

const COINS = 'v=1&puzzle=even&board=0,0&end=1';
const LIT = '1,1,0/1,0,0/0,2,1';
const THREE_STATES = `v=1&puzzle=flip&states=3&board=${LIT}&end=1`;

function undoTests(harness) {
  it('undoes more edits than a tab has entries, over a reload, and stops at the first', () =>
    harness.app(async (user) => {
      const point = await user.pointOf('1,1');
      for (let taps = 0; taps < 60; ++taps) await user.touch(...point);
      await user.reload();
      assert.equal(await user.board(), '60,0');
      await user.holdingControl(...Array(59).fill('z'));
      assert.equal(await user.board(), '1,0');
      await user.holdingControl(...Array(9).fill('z'));
      assert.equal(await user.link(), COINS);
      assert.equal(await user.control('Undo', (button) => button.ariaDisabled), 'true');
      await user.holdingControl('y', 'y');
      assert.equal(await user.board(), '2,0');
    }, { link: COINS }));

  it('keeps its steps over a reload that loses the entry', () => harness.app(async (user) => {
    await user.tap('1,1', '1,1');
    await user.link();
    await user.page.evaluate((link) => history.replaceState(null, '', `#${link}`), COINS);
    await user.reload();
    await user.holdingControl('z');
    assert.equal(await user.board(), '1,0');
  }, { link: COINS }));

  it('brings the lights back with the number, from inside a field', () => harness.app(async (user) => {
    for (const field of ['Rows', 'States']) {
      await user.changing(() => user.enter(field, 2));
      await user.holdingControl('z');
      await user.keys('Tab');
      assert.equal(await user.link(), THREE_STATES);
      assert.equal(await user.control(field, (input) => input.value), '3');
    }
  }, { link: THREE_STATES }));

  it('takes back presses in a level, and stays in it', () => harness.app(async (user) => {
    await user.press('Play');
    await user.press('Hard');
    await user.changing(() => user.press('Start'));
    const level = await user.link();
    await user.tap('0,0', '1,1');
    await user.holdingControl('z');
    assert.match(await user.text('caption'), /after 1 press$/);
    await user.holdingControl('z', 'z', 'z');
    assert.match(await user.text('caption'), /after 0 presses$/);
    assert.equal(await user.link(), level);
  }));

  it('clears only the layer of the tool', () => harness.app(async (user) => {
    await user.press('Holes');
    await user.changing(() => user.press('Clear'));
    assert.equal(await user.link(), 'v=1&puzzle=flip&goal=1,0&board=1,0&end=1');
    await user.takeTool('Target');
    await user.changing(() => user.press('Clear'));
    assert.equal(await user.link(), 'v=1&puzzle=flip&board=1,0&end=1');
  }, { link: 'v=1&puzzle=flip&goal=1,0&board=1,_&end=1' }));
}

function backTests(harness) {
  it('only closes a dialog on Back, and keeps its text', () => harness.app(async (user) => {
    await user.tap('1,1');
    await user.press('Check');
    await user.paste('0\n');
    await user.link();
    await user.travel(-1);
    assert.equal(await user.has('dialog'), false);
    assert.equal(await user.board(), '1,0');
    await user.travel(-1);
    assert.equal(await user.board(), '0,0');
    await user.press('Check');
    assert.equal((await user.read('.cm-line')).trim(), '0');
  }, { link: COINS }));

  it('goes on with Back from where Undo has got to', () => harness.app(async (user) => {
    for (let taps = 0; taps < 3; ++taps) await user.changing(() => user.tap('1,1'));
    await user.changing(() => user.press('Undo'));
    await user.travel(-1);
    assert.equal(await user.board(), '1,0');
    await user.travel(1);
    assert.equal(await user.board(), '2,0');
  }, { link: COINS }));
}

export const historyTests = [undoTests, backTests];
