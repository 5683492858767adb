// The solver's jobs when they are slow, cancelled or too large. The tests hold answers back, so none depends on speed.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { randomCells } from '../../view/browser/harness.js';
import { APP } from './harness.js';

const MEMORY_SECTION = 5;
/** On a torus with 5 states, its quiet patterns are too many for a proof of the fewest. */
const MANY_SOLUTIONS = Array(30).fill(Array(30).fill(1).join()).join('/');

/** Runs in the page: a scene that would take the solver's own budget gets a moment. */
function shortenBudgets() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function order(message) {
    if (message.request.job === 'scene') message.request.options.budget ??= 0.3;
    postMessage.call(this, message);
  };
}

/** Runs in the page: while `holding`, the result of each solved scene waits in `held`. Counts the workers ended. */
function holdAnswers() {
  const { postMessage, terminate } = Worker.prototype;
  Object.assign(window, { holding: true, held: [], ended: 0 });
  Worker.prototype.terminate = function end() {
    window.ended += 1;
    terminate.call(this);
  };
  Worker.prototype.postMessage = function order(message) {
    const { job, options } = message.request;
    const hear = this.onmessage;
    if (window.holding && job === 'scene' && !options['hide-solution']) {
      this.onmessage = (event) => ('result' in event.data ? window.held.push(() => hear(event)) : hear(event));
    }
    postMessage.call(this, message);
  };
}

/** The app, with a module whose memory cannot grow past this. Sizes in a module are LEB128 numbers. */
function appWithMemory(mebibytes) {
  return readFileSync(APP, 'utf8').replace(/(<script id="module"[^>]*>)([^<]*)/, (_, tag, packed) => {
    const module = inflateRawSync(Buffer.from(packed, 'base64'));
    let end = 8;
    for (let section; section !== MEMORY_SECTION;) {
      section = module[end++];
      let size = 0;
      for (let shift = 0, more = true; more; shift += 7) {
        size |= (module[end] & 127) << shift;
        more = module[end++] > 127;
      }
      end += size;
    }
    // The section ends with the most pages, which is 2^15.
    assert.deepEqual([...module.subarray(end - 3, end)], [128, 128, 2]);
    const pages = 16 * mebibytes;
    module.set([128 | (pages & 127), 128 | (pages >> 7), 0], end - 3);
    return tag + deflateRawSync(module, { level: 1 }).toString('base64');
  });
}

function waitingTests(harness) {
  it('never shows a late answer for a newer board', () => harness.app(async (user) => {
    await user.page.evaluate(holdAnswers);
    await user.page.evaluate(() => (location.hash = 'v=1&puzzle=flip&board=1,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0&end=1'));
    await user.eventually(() => user.page.evaluate(() => window.held.length === 1));
    await user.eventually(() => user.has('#work[aria-busy=false][data-status=solving]'));
    assert.deepEqual(await user.placesThatAre([4, 4], 'lit'), ['0,0']);
    assert.equal(await user.text('outcome'), '');
    await user.page.evaluate(() => (window.holding = false));
    await user.tap('0,1', '1,0');
    await user.page.evaluate(() => window.held[0]());
    await user.nextFrame();
    assert.doesNotMatch(await user.text('outcome'), /Impossible/);
    assert.deepEqual(await user.placesThatAre([4, 4], 'to press'), ['0,0']);
  }));

  it('shows progress, and ends the worker on Cancel', () => harness.app(async (user) => {
    await user.page.evaluate(holdAnswers);
    await user.page.evaluate((link) => (location.hash = link),
      `v=1&puzzle=flip&torus=1&states=5&board=${MANY_SOLUTIONS}&end=1`);
    await user.eventually(() => user.has('.wait progress[value]'));
    await user.page.evaluate(() => (window.ended = 0));
    await user.press('Cancel');
    await user.sees('.trouble', /^Cancelled, with no answer/);
    await user.eventually(() => user.page.evaluate(() => window.ended > 0));
    await user.page.evaluate(() => (window.holding = false));
    await user.changing(() => user.press('Take any solution'));
    assert.equal(await user.read('.trouble'), '');
    assert.equal(await user.on('viewer', (viewer) => viewer.dataset.tone), 'solved');
  }));
}

function budgetTests(harness) {
  it('keeps the bounds that it has when a longer try is cancelled', () => harness.app(async (user) => {
    await user.page.evaluate(shortenBudgets);
    await user.follow(`v=1&puzzle=flip&torus=1&states=5&board=${MANY_SOLUTIONS}&end=1`);
    const found = await user.text('outcome');
    await user.press('Try for up to a minute');
    await user.eventually(() => user.has('.wait progress[value]'));
    await user.press('Cancel');
    await user.settle();
    assert.equal(await user.on('viewer', (viewer) => viewer.dataset.tone), 'unproved');
    assert.equal(await user.text('outcome'), found);
  }));
}

function memoryTests(harness) {
  it('says when memory runs out, and then goes on', () => {
    harness.write('small.html', appWithMemory(24));
    return harness.app(async (user) => {
      const board = Array(600).fill(Array(600).fill(1).join()).join('/');
      await user.follow(`v=1&z=${deflateRawSync(`puzzle=even&board=${board}&end=1`).toString('base64url')}`);
      assert.match(await user.read('.trouble'), /^No answer\. Out of memory/);
      const coins = randomCells(6, [1, 2, 3]);
      await user.follow(`v=1&puzzle=even&board=${coins}&end=1`);
      assert.equal(await user.answer(), harness.answer('even', `1 6 ${coins.join(' ')}`, '--fewest'));
    }, { name: 'small.html' });
  });
}

export const workerTests = [waitingTests, budgetTests, memoryTests];
