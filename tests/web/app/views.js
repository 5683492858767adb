// A route, a proof, a pasted output and the marks of a target are views, which change nothing.

import assert from 'node:assert/strict';
import { it } from 'node:test';

const KNIGHT = 'v=1&puzzle=knight&time=9&start=1,1&board=1,1,1,1/1,1,1,1/1,1,1,1/1,1,1,1&end=1';
const KNIGHT_INPUT = `4 9\n1 1\n${'1 1 1 1\n'.repeat(4)}`;

function lookingTests(harness) {
  it('routes a tapped knight at the second shown, and keeps the answer and its check', () =>
    harness.app(async (user) => {
      const answer = harness.answer('knight', KNIGHT_INPUT);
      assert.equal(await user.text('play'), 'Watch');
      await user.tap('2,3');
      assert.match(await user.text('outcome'), /reaches 2,3 at second 9/);
      await user.keys('Escape');
      await user.click('back');
      await user.tap('1,3');
      assert.match(await user.text('outcome'), /reaches 1,3 at second 8/);
      assert.equal(await user.link(), KNIGHT);
      assert.equal(await user.answer(), answer);
      await user.giveOutput(answer);
      assert.match(await user.text('outcome'), /is right/);
    }, { link: KNIGHT }));

  it('gives Impossible alone as the answer, which Check accepts', () => harness.app(async (user) => {
    await user.tap('0,0');
    assert.equal(await user.answer(), 'Impossible\n');
    const { contents } = await user.save('The answer');
    assert.equal(String(contents), 'Impossible\n');
    await user.giveOutput('Impossible\n');
    assert.match(await user.text('outcome'), /is right/);
  }));

  it('replaces the last output with a pasted one, and is no step to undo', () => harness.app(async (user) => {
    for (const [output, verdict] of [['1\n1 2 1 3\n', /wrong/], ['Sample Output 1\n1\n1 1 1 2\n', /is right/]]) {
      await user.press('Check');
      await user.paste(output);
      await user.changing(() => user.press('Check it'));
      assert.match(await user.text('outcome'), verdict);
    }
    await user.changing(() => user.press('Stop checking'));
    assert.equal(await user.control('Undo', (button) => button.ariaDisabled), 'true');
  }, { link: 'v=1&puzzle=even&board=1,1,0&end=1' }));

  const allOn = 'v=1&puzzle=flip&target=1&board=0,0/0,0&end=1';
  it('marks a common target while the Target tool is chosen', () => harness.app(async (user) => {
    const marked = async () => Object.entries(await user.cells([2, 2]))
      .filter(([, meanings]) => meanings.includes('to end lit')).map(([place]) => place);
    await user.takeTool('Target');
    assert.deepEqual(await marked(), ['0,0', '0,1', '1,0', '1,1']);
    assert.equal(await user.link(), allOn);
    await user.tap('0,1');
    assert.deepEqual(await marked(), ['0,0', '1,0', '1,1']);
  }, { link: allOn }));
}

export const viewTests = [lookingTests];
