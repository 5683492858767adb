// Boards that come in by paste or drop, and files that go out.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { inflateRawSync } from 'node:zlib';
import { PHONE } from '../../view/browser/harness.js';

const STORED = 'tests/release/1.1.0/stored';
const CORNER = 'board=1,1,0/1,0,0/0,0,0&end=1';
const EVEN = 'v=1&puzzle=even&board=1,2,3/0,1,1&end=1';

/** The same lights, as people save and copy them. One with no file's name is pasted. */
const CORNER_FORMS = [
  ['sheet.csv', '\ufeff1,1,0\r\n1,0,0\r\n0,0,0\r\n'],
  ['regional.csv', '"1";"1";"0"\r"1";"0";"0"\r"0";"0";"0"'],
  ['contest.in', '3 1\n110\n100\n000\n'],
  ['bitmap.pbm', Buffer.from('P4\n3 3\n\xc0\x80\x00', 'latin1')],
  ['', '1\t1\t0\r\n1\t0\t0\r\n0\t0\t0\r\n'],
  ['', 'mat = [[1,1,0],[1,0,0],[0,0,0]]'],
  ['', '```\n**.\n*..\n...\n```'],
];

function readingTests(harness) {
  it('reads a board however it was saved or copied', () => harness.app(async (user) => {
    for (const [name, contents] of CORNER_FORMS) {
      await user.changing(() => (name ? user.drop(name, contents) : user.paste(contents)));
      assert.ok((await user.link()).endsWith(CORNER), `${contents} gives ${await user.link()}`);
      await user.changing(() => user.press('Clear'));
    }
    const id = '3x3:d074191263c3246c0f098,b00';
    await user.changing(() => user.paste(id));
    assert.equal(await user.answer(), harness.answer('flip', id, '--format tatham --fewest'));
    await user.changing(() => user.drop('knight-2.in', readFileSync('samples/knight-2.in')));
    assert.equal(await user.answer(), harness.run(['solve', 'knight', 'samples/knight-2.in']));
  }));

  it('keeps the open rule for a bare grid, and offers the puzzle that a text fits', () => harness.app(async (user) => {
    await user.changing(() => user.paste('0 2 1\n1 0 0\n2 2 0\n'));
    assert.equal(await user.link(), 'v=1&puzzle=flip&pattern=x&states=3&board=0,2,1/1,0,0/2,2,0&end=1');
    await user.paste(`Sample Input\n${readFileSync('samples/knight-2.in', 'utf8')}`);
    await user.sees('dialog button', /Read it as Knight/);
    await user.press('Read it as Knight');
    await user.eventually(() => user.has('dialog .primary[aria-disabled=false]'));
    await user.changing(() => user.press('Open this board'));
    assert.equal(await user.answer(), harness.run(['solve', 'knight', 'samples/knight-2.in']));
  }, { link: 'v=1&puzzle=flip&pattern=x&states=3&board=0&end=1' }));

  it('shows errors and notes at their lines', () => harness.app(async (user) => {
    await user.paste('3 1\n1 1 0\n1 2 0\n0 0 0\n');
    await user.sees('.remarks .error', /^Error at line 3, column 3\. Expected a light \(0 or 1\)/);
    assert.equal(await user.sees('.line-error'), '1 2 0');
    assert.equal(await user.read('.word-at-fault'), '2');
    await user.press('Open this board');
    assert.ok(await user.has('dialog'));
    await user.drop('wide.txt', Buffer.from('\ufeff1 1\n1 0\n', 'utf16le'));
    await user.sees('.remarks .error', /UTF-16/);
    await user.drop('titled.txt', 'My level\n\n1 1 0\n1 0 0\n0 0 0\n');
    await user.sees('.remarks .note', /^Note( at line 1)?\. Skipped.*My level/);
    await user.changing(() => user.press('Open this board'));
    assert.ok((await user.link()).endsWith(CORNER));
  }, { device: PHONE }));

  it('offers its own control for what a remark names', () => harness.app(async (user) => {
    await user.paste('011\n001\n000\n\n110\n100\n000\n');
    await user.sees('.remarks button', /Several boards/);
    assert.doesNotMatch(await user.read('dialog'), /--[a-z]/);
    await user.press('Use “Several boards”');
    await user.sees('dialog label', /Which of the 2 boards/);
    await user.press('Which of the 2 boards: more');
    await user.changing(() => user.press('Open this board'));
    assert.ok((await user.link()).endsWith(CORNER));
    await user.paste('OO#\nO##\n###\n');
    await user.sees('.remarks .error', /“Symbols/);
    await user.type('Symbols', 'O#');
    await user.sees('.dialog-foot p', /^Read as 3 × 3\.$/);
    await user.press('Open this board');
    assert.equal(await user.board(), '0,0,1/0,1,1/1,1,1');
  }));

  it('asks whether a header of two equal numbers is a size', () => harness.app(async (user) => {
    await user.paste('3 3\n1 1 0\n1 0 0\n0 0 0\n');
    await user.sees('.remarks button', /Distance: 1/);
    await user.press('Use “Distance: 1”');
    await user.sees('.dialog-foot p', /^Read as/);
    await user.press('Open this board');
    assert.equal(await user.link(), `v=1&puzzle=flip&${CORNER}`);
  }));

  it('reads cells of a spreadsheet, a link, and a sample with its output', () => harness.app(async (user) => {
    await user.changing(() => user.paste('7\t2\t3\r\n4\t5\t6\r\n'));
    assert.equal(await user.board(), '7,2,3/4,5,6');
    await user.changing(() => user.paste('2 3\n1 2 3\n0 1 1\nSample Output 1\n1\n1 1 1 2\n'));
    assert.equal(await user.board(), '1,2,3/0,1,1');
    assert.match(await user.text('outcome'), /in your output is wrong/);
    const knight = 'v=1&puzzle=knight&time=7&start=1,1&board=1,2&end=1';
    await user.changing(() => user.paste(`https://example.org/index.html#${knight}\n`));
    assert.equal(await user.link(), knight);
    await user.changing(() => user.paste('7\t2\t3\n4\t5\t6\n'));
    assert.equal(await user.link(), 'v=1&puzzle=knight&time=7&start=1,1&board=7,2,3/4,5,6&end=1');
  }, { link: EVEN }));
}

function storedTests(harness) {
  const stored = (path) => readFileSync(join(STORED, path));
  it('opens each board that 1.1.0 saved as the problem of its link', () => harness.app(async (user) => {
    const inOrder = (buttons) => buttons.replace(/[\d,]+/g, (lights) => lights.split(',').sort().join());
    const unpacked = (link) => link.replace(/z=(.*)/, (_, packed) => inflateRawSync(Buffer.from(packed, 'base64url')));
    const withoutViews = (link) =>
      unpacked(link).replace(/&(game|fewest|play|output\w*)=[^&]*/g, '').replace(/buttons=[^&]*/, inOrder);
    let count = 0;
    for (const { name, link, saved, opened: { problem } } of JSON.parse(stored('links.json'))) {
      // A contest input does not say which puzzle it is of.
      await user.press({ flip: 'Lights Out', knight: 'Knight', even: 'Even' }[problem.puzzle]);
      const files = readdirSync(join(STORED, dirname(saved))).map((file) => [file, stored(join(dirname(saved), file))]);
      await user.dropAll(Object.fromEntries(files.map(([file, bytes]) => [`${++count}-${file}`, bytes])));
      await user.sees('#notice', new RegExp(`\\b${count}-`));
      assert.equal(withoutViews(await user.link()), withoutViews(link), name);
    }
  }));

  it('asks for the target of a board that 1.1.0 saved with one', () => harness.app(async (user) => {
    await user.drop('board.csv', stored('saved/target/board.csv'));
    await user.sees('dialog', /target in a second file/);
    await user.drop('target.csv', stored('saved/target/target.csv'));
    await user.sees('.dialog-foot p', /^Read as/);
    await user.press('Open this board');
    assert.equal(await user.link(), 'v=1&puzzle=flip&goal=0,0,1/0,1,1/1,0,1&board=1,1,1/1,1,1/1,0,1&end=1');
  }));
}

function savingTests(harness) {
  it('saves what the command would write', () => harness.app(async (user) => {
    const board = await user.save('A contest input');
    assert.equal(String(board.contents), readFileSync('samples/even-1.in', 'utf8'));
    assert.equal(String((await user.save('The answer')).contents), harness.answer('even', board.contents, '--fewest'));
    const { contents: figure } = await user.save('A figure');
    const drawn = (svg) => String(svg).replace(/<(title|text)[^]*?<\/\1>/g, '');
    harness.write('even.in', board.contents);
    harness.run(['show', 'even', 'even.in', '--fewest', '--window', '1,1:2,3', '-o', 'picture.svg']);
    assert.equal(drawn(figure), drawn(readFileSync(harness.path('picture.svg'))));
    assert.doesNotMatch(String(figure), /board\.\w|even\.\w| --[a-z]/);
    const { contents: png } = await user.save('A picture');
    const [, width] = String(figure).match(/<svg[^>]* width="(\d+)/);
    assert.equal(png.toString('latin1', 1, 4), 'PNG');
    assert.equal(png.readUInt32BE(16), 2 * width);
  }, { link: EVEN }));

  it('saves a board with its rule, for the command and for itself', () => harness.app(async (user) => {
    for (const link of [
      'v=1&puzzle=flip&pattern=x&torus=1&states=3&target=same&board=0,1,2,0/_,0,1,1/2,2,0,0&end=1',
      'v=1&puzzle=flip&buttons=0,1/1,1&states=3&goal=2,1&board=0,1&end=1',
      'v=1&puzzle=knight&time=7&start=2,1&leap=0,1&board=1,2,1/1,1,999999999999999999&end=1',
    ]) {
      await user.follow(link);
      const { name, contents } = await user.save('The problem');
      harness.write(name, contents);
      await user.press('Save');
      const [, ...words] = (await user.read('.command')).split(' ');
      await user.press('Close');
      assert.equal(await user.answer(), harness.run(words));
      await user.follow(EVEN);
      await user.changing(() => user.drop(name, contents));
      assert.equal(await user.link(), link);
    }
  }));

  it('hides the solution of a level, and finishes two saves at once', () => harness.app(async (user) => {
    await user.page.evaluate(() => {
      window.names = [];
      HTMLAnchorElement.prototype.click = function keep() {
        window.names.push(this.download);
      };
    });
    await user.press('Save');
    await user.page.evaluate(() => [3, 1].map((offer) => document.querySelectorAll('.offers button')[offer].click()));
    await user.eventually(() => user.page.evaluate(() => window.names.sort().join()), /^answer.txt,picture.svg$/);
    await user.press('Close');
    assert.doesNotMatch(String((await user.save('A figure')).contents), /to press/);
    await user.click('mode');
    assert.match(String((await user.save('A figure')).contents), /to press/);
  }, { link: `v=1&puzzle=flip&play=1&${CORNER}` }));
}

export const fileTests = [readingTests, storedTests, savingTests];
