// Boards that are made by hand, whose answers must be those of the native command.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { DESKTOP, PHONE } from '../../view/browser/harness.js';

const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE });
const DARK_3X3 = 'board=0,0,0/0,0,0/0,0,0&end=1';

function lightsOut(lit) {
  const side = [0, 1, 2, 3, 4];
  return `5 1\n${side.map((row) => side.map((column) => Number(`${row},${column}` === lit)).join(' ')).join('\n')}\n`;
}

function playerTests(harness) {
  for (const [size, device] of DEVICES) {
    it(`shows a stuck player what to press after each tap, on a ${size}`, () => harness.app(async (user) => {
      assert.match(await user.text('outcome'), /^Nothing to press yet/);
      await user.tap('0,0');
      assert.match(await user.text('outcome'), /^Impossible/);
      assert.match(await user.read('.finding'), /every press flips an even number of the \d+ proof cells/);
      assert.equal(await user.answer(), harness.answer('flip', lightsOut('0,0'), '--fewest'));
      await user.tap('0,0', '2,2');
      harness.write('stuck.in', lightsOut('2,2'));
      const { presses } = harness.solve('flip stuck.in --fewest');
      assert.deepEqual(await user.placesThatAre([5, 5], 'lit'), ['2,2']);
      assert.deepEqual(await user.placesThatAre([5, 5], 'to press'), presses.map(String));
      const [all, shortest] = ['', '--fewest']
        .map((goal) => harness.answer('flip', lightsOut('2,2'), `--count ${goal}`));
      assert.equal(await user.sees('.figures li', /short/),
        `${presses.length} presses\n${all.trim()} solutions\n${shortest.trim()} are this short`);
    }, { device }));

    it(`plays a level by hints, and keeps it over a reload, on a ${size}`, () => harness.app(async (user) => {
      await user.press('Play');
      await user.press('Exact');
      await user.enter('Presses that it must need', 4);
      await user.eventually(() => user.link(), /play=1/);
      await user.settle();
      assert.equal(await user.text('outcome'), 'Goal: Turn every light off. The shortest way takes 4 presses.');
      const board = new URLSearchParams(await user.link()).get('board').replaceAll('/', '\n');
      assert.match(harness.answer('flip', board, '--distance 1 --fewest', 'level.csv'), /^Possible\n4\n/);
      await user.click('hint');
      await user.keys('Enter');
      await user.page.reload();
      await user.settle();
      assert.match(await user.text('caption'), /after 1 press$/);
      await user.click('hint');
      assert.equal((await user.winByHints()).length, 3);
      assert.equal(await user.text('win'), 'Solved in 4 presses, the fewest possible!');
    }, { device }));
  }

  it('makes levels that need more presses as they get harder', () => harness.app(async (user) => {
    const needed = [];
    for (const difficulty of ['Easy', 'Hard']) {
      await user.press('Play');
      await user.press(difficulty);
      await user.changing(() => user.press('Start'));
      needed.push(Number((await user.text('outcome')).match(/shortest way takes (\d+)/)[1]));
    }
    assert.ok(needed[0] < needed[1], `${needed}`);
  }));
}

function ruleTests(harness) {
  it('edits the size, pattern, states, holes and target of flip', () => harness.app(async (user) => {
    await user.changing(() => user.enter('Columns', 4));
    await user.changing(() => user.choose('A press changes', 'An X'));
    await user.eventually(() => user.control('1 up, 1 left', (cell) => cell.ariaPressed === 'true'));
    await user.changing(() => user.press('1 up'));
    await user.changing(() => user.press('Wrap round the edges'));
    await user.changing(() => user.press('States: more'));
    await user.tap('0,1', '0,1', '2,2');
    await user.press('Holes');
    await user.tap('1,3');
    await user.changing(() => user.choose('Target', 'A picture'));
    await user.tap('1,0');
    harness.write('goal.csv', '0,0,0,0\n1,0,0,0\n0,0,0,0\n');
    const options = '--pattern 111/010/101 --torus --states 3 --target-file goal.csv --fewest';
    assert.equal(await user.answer(), harness.answer('flip', '0,2,0,0\n0,0,0,_\n0,0,1,0\n', options, 'board.csv'));
  }, { link: `v=1&puzzle=flip&${DARK_3X3}` }));

  it('draws the same rule as the row and column, and wires it as buttons', () => harness.app(async (user) => {
    const answer = harness.answer('flip', '0000\n0000\n0001\n1000\n', '--format grid --pattern lines --fewest');
    await user.eventually(() => user.has('.drawing[aria-busy=false]'));
    await user.changing(() => user.choose('A press changes', 'Your own pattern'));
    assert.match(await user.link(), /&pattern=(000010000\/){4}1{9}\//);
    assert.equal(await user.answer(), answer);
    await user.changing(() => user.choose('A press changes', 'What its button is wired to'));
    assert.match(await user.link(), /&buttons=0,1,2,3,4,8,12\//);
    assert.equal(await user.answer(), answer);
    assert.equal(await user.control('light 15', (tile) => tile.textContent), '15');
    await user.changing(() => user.press('light 15'));
    assert.match(await user.link(), /&buttons=0,1,2,3,4,8,12,15\//);
  }, { link: 'v=1&puzzle=flip&pattern=lines&board=0,0,0,0/0,0,0,0/0,0,0,1/1,0,0,0&end=1' }));
}

function puzzleTests(harness) {
  it('edits a knight, routes it, and takes T up to 10^18', () => harness.app(async (user) => {
    const board = (time, start) => `3 ${time}\n${start}\n1 1 1\n1 1 2\n1 1 1\n`;
    await user.press('Period');
    await user.tap('2,3');
    await user.press('Start');
    await user.tap('1,2');
    assert.equal(await user.answer(), harness.answer('knight', board(4, '1 2')));
    await user.changing(() => user.press('Answer with a route'));
    await user.changing(() => user.enter('End row', 2));
    await user.changing(() => user.enter('End column', 3));
    assert.equal(await user.answer(), harness.answer('knight', board(4, '1 2'), '--path 2,3'));
    await user.changing(() => user.enter('Second T', '10¹⁸'));
    assert.match(await user.read('.trouble'), /^No answer/);
    await user.changing(() => user.press('Drop the route'));
    assert.equal(await user.answer(), harness.answer('knight', board(10n ** 18n, '1 2')));
    assert.equal(await user.control('Second T', (input) => input.value), '10^18');
    await user.enter('Second T', 10n ** 18n + 1n);
    await user.sees('.fault', /^Type a whole number from 0 to 10\^18\.$/);
    assert.match(await user.link(), /&time=10{18}&/);
  }, { link: 'v=1&puzzle=knight&time=4&start=1,1&board=1,1,1/1,1,1/1,1,1&end=1' }));

  it('builds walls, waits, and routes a tap on the heat map', () => harness.app(async (user) => {
    await user.press('Walls');
    await user.tap('1,4');
    await user.changing(() => user.press('It may wait'));
    await user.changing(() => user.press('Show how soon'));
    await user.reload();
    assert.equal(await user.answer(), '0 5 6 - -\n');
    await user.press('Route');
    await user.tap('1,3');
    assert.equal(await user.text('outcome'), 'Your chosen route reaches 1,3 at second 6.');
    assert.match(await user.link(), /&wait=1&earliest=1&board=1,5,3,_,1&/);
  }, { link: 'v=1&puzzle=knight&time=40&start=1,1&leap=0,1&board=1,5,3,1,1&end=1' }));

  it('edits piles of coins', () => harness.app(async (user) => {
    await user.tap('1,1');
    await user.press('Take');
    await user.tap('2,3');
    await user.press('Set');
    await user.enter('Tap a cell to set its coins to', 77);
    await user.tap('2,1');
    assert.equal(await user.answer(), harness.answer('even', '2 3\n2 2 3\n77 1 0\n', '--fewest'));
  }, { link: 'v=1&puzzle=even&board=1,2,3/0,1,1&end=1', device: PHONE }));

  it('passes a right output, and shows where a wrong one fails', () => harness.app(async (user) => {
    await user.giveOutput(readFileSync('samples/even-1.ans', 'utf8').replaceAll('\n', '\r\n'));
    assert.equal(await user.isShown('fault'), false);
    assert.match(await user.text('outcome'), /is right/);
    const wrong = '2\n1 1 1 2\n1 1 2 1\n';
    await user.giveOutput(wrong);
    harness.write('your output', wrong);
    const picture = harness.run(['show', 'even', 'samples/even-1.in', '--answer', 'your output']);
    assert.equal(await user.text('outcome'), picture.split('\n')[2]);
    assert.deepEqual(await user.placesThatAre([2, 3], 'the fault'), ['1,1']);
  }, { link: 'v=1&puzzle=even&board=1,2,3/0,1,1&end=1' }));
}

export const editingTests = [playerTests, ruleTests, puzzleTests];
