// Fingers that do not wait for the app, on a slow phone.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { PHONE } from '../../view/browser/harness.js';

const SIDE = [0, 1, 2, 3, 4];
const PLACES = SIDE.flatMap((row) => SIDE.map((column) => `${row},${column}`));

/** Only Chromium's driver can slow the CPU. */
function onSlowPhone(harness, link, use) {
  const slow = (user, factor) => harness.name === 'chromium' && user.page.emulateCPUThrottling(factor);
  return harness.app(async (user) => {
    await slow(user, 4);
    try {
      await use(user);
    } finally {
      await slow(user, null);
    }
  }, { device: PHONE, link });
}

function tapTests(harness) {
  it('counts every one of a run of taps', () => onSlowPhone(harness, '', async (user) => {
    const [[left, top], [right, bottom]] = [await user.pointOf('0,0'), await user.pointOf('4,4')];
    const [across, down] = [(right - left) / 4, (bottom - top) / 4];
    for (const row of SIDE) for (const column of SIDE) await user.touch(left + column * across, top + row * down);
    await user.settle();
    assert.equal(await user.board(), Array(5).fill('1,1,1,1,1').join('/'));
    assert.deepEqual(await user.placesThatAre([5, 5], 'lit'), PLACES);
  }));

  it('counts a tap that is held while an answer arrives', () => onSlowPhone(harness, '', async (user) => {
    const [first, second] = [await user.pointOf('0,0'), await user.pointOf('2,2')].map((at) => at.map(Math.round));
    await user.touch(...first);
    await user.page.touchscreen.touchStart(...second);
    await user.page.evaluate(() => document.querySelector('[aria-label=Undo]').click());
    await user.settle();
    await user.page.touchscreen.touchEnd();
    await user.settle();
    assert.deepEqual(await user.placesThatAre([5, 5], 'lit'), ['2,2']);
  }));
}

function fieldTests(harness) {
  const coins = 'v=1&puzzle=even&board=1,2,3/0,1,1&end=1';
  it('writes the number that is shown, and none while a bad one is', () => onSlowPhone(harness, coins, async (user) => {
    await user.press('Set');
    await user.type('Tap a cell to set', 8);
    await user.tap('1,1');
    assert.equal(await user.board(), '8,2,3/0,1,1');
    await user.type('Tap a cell to set', '9x');
    await user.tap('1,2', '1,3');
    assert.equal(await user.board(), '8,2,3/0,1,1');
    assert.match(await user.read('.fault'), /^Type a whole number/);
    await user.type('Tap a cell to set', 9);
    await user.tap('1,2');
    assert.equal(await user.board(), '8,9,3/0,1,1');
  }));

  it('takes a typed size before the button that is tapped next', () => onSlowPhone(harness, coins, async (user) => {
    await user.press('Size and rules');
    await user.type('Columns', 2);
    await user.press('Clear');
    assert.equal(await user.board(), '0,0/0,0');
    await user.press('Undo');
    assert.equal(await user.board(), '1,2/0,1');
  }));
}

/** Runs in the page: those of the viewer's parts that are not wholly between the top and the bar of actions. */
function partsOutOfSight(viewer, ids) {
  const bar = document.querySelector('nav').getBoundingClientRect().top;
  return ids.filter((id) => {
    const { top, bottom, right, height } = viewer.getRootNode().getElementById(id).getBoundingClientRect();
    return height === 0 || top + scrollY < 0 || bottom + scrollY > bar || right > innerWidth;
  });
}

function sightTests(harness) {
  for (const [width, height] of [[320, 568], [390, 720]]) {
    const device = { ...PHONE, width, height };
    it(`has the goal, the board, the verdict and the next action in sight at ${width} x ${height}`, () =>
      harness.app(async (user) => {
        const hidden = (...ids) => user.on('viewer', partsOutOfSight, ['board', 'outcome', ...ids]);
        await user.tap('0,0');
        assert.match(await user.text('outcome'), /^Impossible/);
        assert.deepEqual(await hidden('goal'), []);
        for (const game of ['Lights Out 2000', 'Lights Out Cube', 'Merlin']) {
          await user.press('Game');
          await user.changing(() => user.press(game));
          await user.changing(() => user.press('Random'));
          assert.deepEqual(await hidden('goal', 'play'), [], game);
        }
        await user.press('Play');
        await user.changing(() => user.press('Start'));
        assert.deepEqual(await hidden('hint', 'undo'), []);
        await user.changing(() => user.press('Knight'));
        await user.tap('3,3');
        assert.deepEqual(await hidden('goal', 'play'), []);
      }, { device }));
  }
}

export const touchTests = [tapTests, fieldTests, sightTests];
