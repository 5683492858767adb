// The gallery: each game has its own goal, shape and controls.

import assert from 'node:assert/strict';
import { it } from 'node:test';

/** As the games themselves state them. */
const GOALS = {
  'Lights Out 2000': /off/, 'XL-25': /every light on/, 'Tatham’s Flip': /every (light on|square)/,
  'Orbix': /every light on/, 'Light box': /every light on/, 'Merlin': /but the centre/, 'Turning cubes': /same way/,
};

async function choose(user, game) {
  await user.press('Game');
  await user.press(game);
  await user.settle();
}

function galleryTests(harness) {
  it('states the goal of every game, and scrambles it into a board that it solves', () => harness.app(async (user) => {
    await user.press('Game');
    const titles = (await user.read('.gallery strong')).split('\n');
    await user.press('Close');
    const goals = {};
    for (const title of titles) {
      await choose(user, title);
      assert.equal(await user.read('#game span'), `Game ${title}`);
      goals[title] = await user.text('goal');
      await user.changing(() => user.press('Random'));
      assert.equal(await user.read('#notice, .trouble'), '', title);
      assert.equal(await user.on('viewer', (viewer) => viewer.dataset.tone), 'solved', title);
      assert.equal(await user.read('#game span'), `Game ${title}`);
    }
    for (const [game, goal] of Object.entries(GOALS)) {
      assert.match(goals[titles.find((title) => title.startsWith(game))], goal);
    }
  }));

  it('edits the lights and the target of a toy in its own shape', () => harness.app(async (user) => {
    await choose(user, 'Orbix');
    await user.tap('light 3');
    await user.takeTool('Target');
    await user.tap('light 0');
    assert.match(await user.link(), /&game=orbix&.*&goal=0(,1){11}&board=0,0,0,1(,0){8}&/);
    const { contents } = await user.save('The problem');
    assert.equal(JSON.parse(contents).game, 'orbix');
    assert.equal(await user.answer(), harness.answer('flip', contents, '--fewest', 'orbix.json'));
  }));

  it('has one control for the number of turning cubes', () => harness.app(async (user) => {
    await choose(user, 'Turning cubes');
    await user.changing(() => user.enter('Cubes', 4));
    await user.changing(() => user.press('They stand in a ring'));
    await user.tap('0,3');
    assert.match(await user.link(), /&game=turning-cubes&torus=1&.*&board=0,0,0,1&/);
    await user.changing(() => user.paste('1,0,2'));
    assert.match(await user.link(), /&game=turning-cubes&torus=1&.*&board=1,0,2&/);
    assert.doesNotMatch(await user.read('#settings label'), /Rows|Lights|Buttons/);
  }));

  it('starts each level of a small game afresh, unlike the last', () => harness.app(async (user) => {
    await choose(user, 'Merlin');
    const boards = [];
    while (boards.length < 3) {
      await user.press('Play');
      await user.changing(() => user.press('Start'));
      assert.notEqual(await user.board(), boards.at(-1));
      boards.push(await user.board());
      assert.match(await user.text('caption'), /after 0 presses$/);
      await user.click('hint');
      assert.equal((await user.winByHints()).length, 2);
    }
  }));
}

export const gameTests = [galleryTests];
