// The address as stored data, and text from outside as text.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { randomCells } from '../../view/browser/harness.js';

/** Links that people hold, with what each means. Never change one: a new meaning needs a new version. */
const STORED_LINKS = [
  ['v=1&puzzle=flip&board=1,1,0/1,0,0/0,0,1&end=1', 'flip', 'board.in', '3 1 110 100 001', '--fewest'],
  ['v=1&puzzle=flip&distance=2&torus=1&states=3&target=1&fewest=0&board=2,1,_,0/1,0,0,2&end=1',
    'flip', 'board.csv', '2,1,_,0\n1,0,0,2', '--distance 2 --torus --states 3 --target 1'],
  ['v=1&puzzle=flip&buttons=0,1/1,2/2&goal=1,0,1&board=0,1,1&end=1', 'flip', 'board.json',
    '{"lights": [0, 1, 1], "buttons": [[0, 1], [1, 2], [2]], "target": [1, 0, 1]}', '--fewest'],
  ['v=1&puzzle=knight&time=3&start=1,2&leap=0,1&path=2,2&board=1,1,2/3,1,1&end=1',
    'knight', 'board.csv', '1,1,2\n3,1,1', '--time 3 --start 1,2 --leap 0,1 --path 2,2'],
  ['v=1&z=KyitqspJtU0tS81TS8pPLEqxNdQx0jHWN9Ax1DFUS81LsTUEAA', 'even', 'board.in', '2 3 1 2 3 0 1 1', '--fewest'],
];
const MARKUP = '<img src=x onerror=alert(1)></script><b>';

function addressTests(harness) {
  it('opens the links that version 1 has made', () => harness.app(async (user) => {
    for (const [link, puzzle, name, text, options] of STORED_LINKS) {
      await user.follow(link);
      assert.equal(await user.answer(), harness.answer(puzzle, text, options, name), link);
    }
  }));

  it('keeps the problem over a reload, Back and Forward', () => harness.app(async (user) => {
    const lit = () => user.placesThatAre([5, 5], 'lit');
    await user.tap('0,1', '3,4');
    const link = await user.link();
    assert.equal(link, 'v=1&puzzle=flip&game=lights-out&board=0,1,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,1/0,0,0,0,0&end=1');
    await user.changing(() => user.press('Knight'));
    await user.changing(() => user.page.evaluate(() => history.back()));
    await user.page.reload();
    await user.settle();
    assert.deepEqual(await lit(), ['0,1', '3,4']);
    await user.changing(() => user.press('Undo'));
    assert.deepEqual(await lit(), ['0,1']);
    await user.changing(() => user.page.evaluate(() => history.forward()));
    await user.press('Share');
    assert.equal(await user.eventually(() => user.control('A link', (input) => input.value.split('#')[1])), link);
  }));

  it('packs a large board into its link', () => harness.app(async (user) => {
    const board = `40 40\n${randomCells(1600, [0, 1, 2, 5, 8]).join(' ')}\n`;
    await user.changing(() => user.drop('even.in', board));
    assert.match(await user.link(), /^v=1&z=[\w-]+$/);
    await user.page.reload();
    assert.equal(await user.answer(), harness.answer('even', board, '--fewest'));
  }));

  it('says why a link cannot be opened', () => harness.app(async (user) => {
    const bomb = deflateRawSync(Buffer.alloc(40 << 20, '0')).toString('base64url');
    for (const [link, reason] of [
      ['v=2&puzzle=flip&board=1&end=1', 'a newer gridsmith made it'],
      ['puzzle=flip&board=1&end=1', 'it has no version'],
      ['v=1&puzzle=flip&board=1,0/0,1', 'it is cut short'],
      ['v=1&puzzle=flip&board=1,0/0&end=1', 'its "board" is missing or damaged'],
      ['v=1&puzzle=knight&time=1&start=3,3&board=1,1&end=1', 'its "start" is missing or damaged'],
      [`v=1&z=${bomb}`, 'it is cut short, damaged or too long'],
    ]) {
      await user.follow(link);
      assert.equal(await user.read('#notice'), `This link cannot be opened: ${reason}.`);
    }
    await user.follow('v=1&puzzle=flip&board=1,7/0,1&end=1');
    await user.sees('.trouble', /^No answer\..*\b7\b/);
  }));
}

function textTests(harness) {
  it('shows markup from a link, a file and its name as text', () => harness.app(async (user) => {
    const hasNoMarkup = async () => {
      assert.equal(await user.has('#app :is(img[src], b, script)'), false);
      assert.equal(await user.on('viewer', (viewer) => viewer.querySelector('img, b, script')), null);
    };
    await user.follow(`v=1&puzzle=even&output=${encodeURIComponent('<b>x')}&board=1,1&end=1`);
    assert.match(await user.text('outcome'), /"<b>x"/);
    await hasNoMarkup();
    await user.follow(`v=1&puzzle=flip&pattern=${encodeURIComponent(MARKUP)}&board=1&end=1`);
    await user.sees('#notice', /"pattern" is missing or damaged/);
    await user.changing(() => user.press('Lights Out'));
    await user.changing(() => user.drop(`${MARKUP}.csv`, '1,0\n0,0\n0,1\n'));
    assert.equal(await user.read('#notice'), `Opened ${MARKUP}.csv.`);
    await hasNoMarkup();
    await user.paste(`# ${MARKUP}\n3 1\n1 1 0\n1 <b> 0\n0 0 0\n`);
    await user.sees('.remarks .error', /"<b>"/);
    assert.ok((await user.read('.cm-line')).includes(MARKUP));
    await hasNoMarkup();
  }));
}

export const linkTests = [addressTests, textTests];
