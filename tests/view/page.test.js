import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { Harness, findColour, readCells } from './harness.js';

const harness = new Harness();
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

function randomCells(count, values) {
  let state = count;
  return Array.from({ length: count }, () => values[(state = (state * 48271) % 2147483647) % values.length]);
}

const caption = (page) => page.textContent('#caption');
const countColour = async (page, name) => (await page.evaluate(findColour, name)).count;

async function placesThatAre(page, size, meaning) {
  const cells = Object.entries(await page.evaluate(readCells, size));
  assert.equal(cells.length, size[0] * size[1]);
  return cells.filter(([, meanings]) => meanings.includes(meaning)).map(([place]) => place);
}

async function middleOf(page, colour) {
  const { count, left, right, top, bottom } = await page.evaluate(findColour, colour);
  assert.ok(count > 0, `nothing is ${colour}`);
  return [(left + right) / 2, (top + bottom) / 2];
}

/** Steps forward, and returns the place that each caption ends with. */
async function stepThrough(page, steps) {
  const places = [];
  while (places.length < steps) {
    await page.keyboard.press('ArrowRight');
    places.push((await caption(page)).split(' ').at(-1));
  }
  return places;
}

/** Clicks where the canvas draws each hint, until the board is solved. */
async function winByHints(page, tap) {
  for (let hints = 0; !(await caption(page)).startsWith('Solved'); ++hints) {
    assert.ok(hints < 25, 'the hints lead nowhere');
    await page.keyboard.press('h');
    await tap(...await middleOf(page, 'violet'));
  }
}

function knightTests() {
  it('steps through the squares that solve finds', () => harness.show('knight samples/knight-2.in', async (page) => {
    await page.click('#first');
    for (let second = 0; second <= 6; ++second) {
      const { squares } = harness.solve(`knight samples/knight-2.in --time ${second}`);
      assert.equal(await caption(page), `Second ${second} of 6`);
      assert.deepEqual(await placesThatAre(page, [5, 5], 'reachable'), squares.map(String));
      await page.click('#forward');
    }
    assert.deepEqual(await placesThatAre(page, [5, 5], 'period 9'), ['5,4']);
    assert.deepEqual(await placesThatAre(page, [5, 5], 'closed'), '1,1 1,2 2,3 3,2 4,1 4,2 5,1 5,3 5,4'.split(' '));
  }));

  it('traces a legal route to a chosen square', () => harness.show('knight samples/knight-2.in', async (page) => {
    await page.focus('#board');
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    harness.write('route', (await page.textContent('#route')).match(/\d+/g).join(' '));
    harness.run(['check', 'knight', 'samples/knight-2.in', 'route', '--path', '1,4']);
  }));

  it('shows stated windows of a long time', () => {
    harness.write('far.in', `30 999999999999999998 15 15 ${randomCells(900, [1, 1, 2, 3, 5]).join(' ')}`);
    return harness.show('knight far.in', async (page) => {
      assert.match(await page.textContent('#notes'), /seconds 0 to 199 and 999999999999999799 to 999999999999999998/);
      await page.locator('#slider').fill('199');
      await page.keyboard.press('ArrowRight');
      assert.equal(await caption(page), 'Second 999999999999999799 of 999999999999999998');
      await page.keyboard.press('End');
      const { squares } = harness.solve('knight far.in');
      assert.deepEqual(await placesThatAre(page, [30, 30], 'reachable'), squares.map(String));
    });
  });
}

function flipTests() {
  const lightsOut = 'flip --size 5 --all-on --distance 1';

  it('steps through the presses of solve to a dark board', () => harness.show(lightsOut, async (page) => {
    const { presses } = harness.solve(lightsOut);
    assert.ok(await countColour(page, 'gold') > 0);
    assert.deepEqual(await stepThrough(page, presses.length), presses.map(String));
    assert.deepEqual(await placesThatAre(page, [5, 5], 'lit'), []);
    assert.equal(await countColour(page, 'gold'), 0);
  }));

  it('is won by hints alone, after a stray press', () => harness.show(lightsOut, async (page) => {
    await page.click('#mode');
    await page.mouse.click(...await middleOf(page, 'gold'));
    assert.equal(await caption(page), 'Your turn: 20 still lit after 1 press');
    await winByHints(page, (x, y) => page.mouse.click(x, y));
    assert.deepEqual(await placesThatAre(page, [5, 5], 'lit'), []);
    await page.click('#undo');
    assert.match(await caption(page), /^Your turn/);
  }));

  it('is won on a phone, on a torus, with every light on', () => {
    harness.write('torus.in', '4 1  1 1 1 1  0 1 1 1  1 1 1 1  1 1 1 1');
    return harness.show('flip torus.in --torus --target on', async (page) => {
      await page.tap('#mode');
      await winByHints(page, (x, y) => page.touchscreen.tap(x, y));
      assert.deepEqual(await placesThatAre(page, [4, 4], 'off'), []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    }, { device: PHONE });
  });

  it('shows the proof of an impossible board', () => harness.show('flip samples/flip-2.in', async (page) => {
    const { proof } = harness.solve('flip samples/flip-2.in --explain');
    assert.deepEqual(await placesThatAre(page, [3, 3], 'proof cell'), proof.map(String));
    await page.click('#mode');
    await page.click('#hint');
    assert.match(await caption(page), /^No press helps.* now [13579]$/);
  }));
}

function evenTests() {
  it('steps through the moves of solve to its counts', () => {
    const coins = randomCells(30, [0n, 1n, 2n, 9n, 999999999999999999n]);
    harness.write('coins.in', `5 6 ${coins.join(' ')}`);
    return harness.show('even coins.in --fewest', async (page) => {
      const { moves } = harness.solve('even coins.in --fewest');
      assert.deepEqual(await stepThrough(page, moves.length), moves.map((move) => String(move.slice(0, 2))));
      for (const [row, column, toRow, toColumn] of moves) {
        coins[6 * (row - 1) + column - 1] -= 1n;
        coins[6 * (toRow - 1) + toColumn - 1] += 1n;
      }
      const cells = Object.values(await page.evaluate(readCells, [5, 6]));
      assert.deepEqual(cells.map((meanings) => [meanings[0], meanings.at(-1)]),
        coins.map((count) => [count % 2n ? 'odd' : 'even', `coin count ${count}`]));
    });
  });

  it('zooms, pans and seeks on the largest contest board', () => {
    harness.write('large.in', `500 500 ${randomCells(250000, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]).join(' ')}`);
    return harness.show('even large.in', async (page) => {
      const { count } = harness.solve('even large.in');
      assert.equal(await countColour(page, 'blue'), 0);
      await page.mouse.move(400, 350);
      await page.mouse.wheel(0, -1400);
      await page.locator('#numbers', { hasNotText: 'Zoom in' }).waitFor();
      assert.ok(await countColour(page, 'blue') > 0, 'the arrows appear');
      const grabbed = await page.textContent('#readout');
      await page.mouse.down();
      await page.mouse.move(200, 250, { steps: 2 });
      await page.mouse.up();
      await page.mouse.move(400, 350);
      assert.notEqual(await page.textContent('#readout'), grabbed);
      await page.keyboard.press('End');
      assert.match(await caption(page), new RegExp(`^After ${count} of ${count} moves`));
      assert.match(await page.textContent('#key'), /odd \([01]\)evenmove to make \(0\)/);
    });
  });

  it('opens a large board on the fault in an answer', () => {
    harness.write('empty.in', `300 300 ${'0 '.repeat(90000)}`);
    harness.write('answer', '1  200 150 200 151');
    return harness.show('even empty.in --answer answer', async (page) => {
      assert.match(await page.textContent('#outcome'), /move 1 picks cell 200 150, which holds no coin/);
      await page.mouse.move(...await middleOf(page, 'red'));
      assert.match(await page.textContent('#readout'), /^200,150: even, the fault/);
    });
  });
}

function sharedTests() {
  it('plays, pauses and stops at the end', () => harness.show('knight samples/knight-2.in --time 500', async (page) => {
    await page.keyboard.press(' ');
    assert.equal(await page.textContent('#play'), 'Pause');
    await page.click('#play');
    const paused = await caption(page);
    await page.selectOption('#speed', '1000');
    await page.evaluate(findColour, 'blue');
    assert.equal(await caption(page), paused);
    assert.notEqual(paused, 'Second 500 of 500');
    await page.click('#play');
    await page.locator('#play', { hasText: 'Play' }).waitFor();
    assert.equal(await caption(page), 'Second 500 of 500');
  }));

  it('zooms at a pinch', () => harness.show('flip samples/flip-1.in', async (page) => {
    const [x, y] = await middleOf(page, 'gold');
    const placeBeside = async () => {
      await page.touchscreen.tap(x + 70, y);
      return (await page.textContent('#readout')).split(':')[0];
    };
    assert.equal(await placeBeside(), '1,2');
    const fingers = (gap) => [{ x: x - gap, y }, { x: x + gap, y }];
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(40) });
    for (let gap = 50; gap <= 120; gap += 10) {
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(gap) });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    assert.equal(await placeBeside(), '1,1');
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  }, { device: PHONE }));

  it('follows the colour scheme', () => harness.show('even samples/even-1.in', async (page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await background(), 'rgb(255, 255, 255)');
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.locator(':root[style*="#12161d"]').waitFor();
    assert.equal(await background(), 'rgb(18, 22, 29)');
    assert.ok(await countColour(page, 'tile') > 0);
  }));

  for (const name of ['page.html', 'figure.svg']) {
    it(`keeps names and tokens as text in ${name}`, () => {
      const input = '<!--<img>&amp;{{scene}}"\'.in';
      harness.write(input, '1 0 1');
      harness.write('answer', '</script><img>');
      return harness.show(`flip ${input} --answer answer`, async (page) => {
        assert.equal(await page.title(), `Flip: ${input}`);
        assert.equal(await page.locator('img, parsererror').count(), 0);
        assert.match(await page.locator('#outcome, desc').textContent(), /<\/script><img>/);
      }, { name });
    });
  }
}

describe('gridsmith show, in Chromium', () => {
  before(() => harness.start());
  after(() => harness.stop());
  describe('knight', knightTests);
  describe('flip', flipTests);
  describe('even', evenTests);
  describe('every page', sharedTests);
});
