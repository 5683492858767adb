// The viewer as another program mounts it.

import assert from 'node:assert/strict';
import { it } from 'node:test';

function editorTests(harness) {
  it('gives taps to an editor, and keeps the cursor for its next scene', () => harness.host(async (reader) => {
    harness.write('pair.json', '{"lights": [1, 1], "buttons": [[0], [1], [0, 1]]}');
    const scenes = ['samples/flip-1.in', 'samples/flip-2.in', 'pair.json'].map((file) => harness.scene(`flip ${file}`));
    await reader.page.evaluate(([first, second]) => {
      window.taps = [];
      window.viewer = window.mount(first, { heading: false });
      window.viewer.setEditor({
        prompt: 'Tap to edit.',
        tapped: (place) => window.taps.push(place) === 1 && window.viewer.show(second),
      });
    }, scenes);
    assert.equal(await reader.text('readout'), 'Tap to edit.');
    assert.equal(await reader.isShown('heading'), false);
    await reader.pressCells(['1,2']);
    assert.match(await reader.text('outcome'), /^Impossible/);
    await reader.keys('ArrowDown', 'Enter');
    await reader.page.evaluate((scene) => window.viewer.show(scene), scenes[2]);
    await reader.pressCells(['light 1', 'button 2']);
    await reader.page.evaluate(() => window.viewer.setPlaying(true));
    await reader.pressCells(['button 2']);
    assert.match(await reader.text('caption'), /^Solved in 1 press/);
    assert.deepEqual(await reader.page.evaluate(() => window.taps),
      [{ row: 1, column: 2 }, { row: 2, column: 2 }, { bank: 'light', index: 1 }, { bank: 'button', index: 2 }]);
    await reader.page.evaluate(() => window.viewer.dispose());
    assert.equal(await reader.page.evaluate(() => document.querySelector('main').children.length), 0);
  }));
}

function solverTests(harness) {
  it('asks a solver for hints that it cannot prove, and drops a late answer', () => harness.host(async (reader) => {
    const scene = harness.scene('flip --size 4 --all-on --distance 1');
    // As for a rule with too many of them to list.
    scene.game.quietPatterns = null;
    await reader.page.evaluate((shown) => {
      window.asked = [];
      const findShortest = (lights, signal) => new Promise((answer) => window.asked.push({ lights, signal, answer }));
      window.mount(shown, { findShortest }).setPlaying(true);
    }, scene);
    const answer = async (question) => {
      const lights = await reader.page.evaluate((index) => window.asked[index].lights.join(' '), question);
      harness.write('asked.in', `4 1 ${lights}`);
      const cells = harness.solve('flip asked.in --fewest').presses.map(([row, column]) => 4 * row + column);
      const solution = { presses: Array.from({ length: 16 }, (_, cell) => Number(cells.includes(cell))) };
      await reader.page.evaluate((index, found) => window.asked[index].answer(found), question,
        { ...solution, lowerBound: cells.length });
      return cells.length;
    };
    await reader.pressCells(['0,0', '1,1', '2,2']);
    await reader.keys('h');
    assert.match(await reader.text('caption'), /Looking for a shorter one…$/);
    await reader.pressCells(['3,3']);
    assert.ok(await reader.page.evaluate(() => window.asked[0].signal.aborted));
    await answer(0);
    assert.match(await reader.text('caption'), /^Your turn/);
    await reader.keys('h');
    const fewest = await answer(1);
    assert.match(await reader.text('caption'), new RegExp(`The shortest way from here takes ${fewest} press`));
    assert.equal((await reader.winByHints()).length, fewest);
    assert.equal(await reader.page.evaluate(() => window.asked.length), 2);
  }));
}

function gestureTests(harness) {
  const mountEditor = (reader) => reader.page.evaluate((scene) => {
    window.taps = [];
    window.viewer = window.mount(scene);
    window.viewer.setEditor({ prompt: '', tapped: (place) => window.taps.push(place) });
    window.showAgain = () => window.viewer.show({ ...scene, facts: 'a long text that moves the board '.repeat(30) });
  }, harness.scene('flip samples/flip-1.in'));

  it('gives a tap to the cell that it began on, though a new scene has come', () => harness.host(async (reader) => {
    await mountEditor(reader);
    await reader.page.mouse.move(...await reader.middleOfPart('board'));
    await reader.page.mouse.down();
    await reader.page.evaluate(() => window.showAgain());
    await reader.nextFrame();
    await reader.page.mouse.up();
    assert.deepEqual(await reader.page.evaluate(() => window.taps), [{ row: 1, column: 1 }]);
  }));

  it('counts taps that overlap, and no finger of a pinch', () => harness.host(async (reader) => {
    await mountEditor(reader);
    await reader.on('board', (board, [x, y]) => {
      const send = (type, pointerId, across) => board.dispatchEvent(new PointerEvent(`pointer${type}`,
        { pointerId, pointerType: 'touch', isPrimary: pointerId === 1, buttons: 1, clientX: x + across, clientY: y }));
      const thumbs = [['down', 1, 0], ['down', 2, 100], ['up', 1, 10], ['up', 2, 100]];
      const pinch = [['down', 1, 0], ['down', 2, 60], ['move', 2, 100], ['up', 2, 100], ['up', 1, 0]];
      for (const step of [...thumbs, ...pinch]) send(...step);
    }, await reader.middleOfPart('board'));
    assert.deepEqual(await reader.page.evaluate(() => window.taps), [{ row: 1, column: 1 }, { row: 1, column: 2 }]);
  }));

  it('repaints a light, takes back presses and starts a kept game again', () => harness.host(async (reader) => {
    await reader.page.evaluate((scene) => {
      window.counts = [];
      window.viewer = window.mount(scene, { storage: () => sessionStorage, onPresses: (n) => window.counts.push(n) });
      window.viewer.setLight({ row: 0, column: 0 }, 1);
      window.showAgain = () => window.viewer.show(scene);
    }, harness.scene('flip samples/flip-1.in'));
    assert.match(await reader.text('key'), /lit \(6\)/);
    await reader.page.evaluate(() => window.viewer.setPlaying(true));
    await reader.pressCells(['0,0']);
    assert.deepEqual(await reader.page.evaluate(() => [1, 2].map(() => window.viewer.undoPress())), [true, false]);
    await reader.pressCells(['1,1']);
    await reader.page.evaluate(() => window.showAgain());
    await reader.click('win');
    assert.match(await reader.text('caption'), /^Solved in 1 press/);
    await reader.page.evaluate(() => window.viewer.restartGame());
    assert.equal(await reader.text('caption'), 'Your turn: 5 lights to change after 0 presses');
    assert.deepEqual(await reader.page.evaluate(() => window.counts), [1, 0, 1, 0]);
  }));
}

function routeTests(harness) {
  it('asks for the rest of a route to the knight of the second shown', () => harness.host(async (reader) => {
    harness.write('open.in', `4 2500 1 1 ${'1 '.repeat(16)}`);
    const stops = harness.run('solve knight open.in --time 2499 --path 1,2'.split(' ')).trim().split('\n')
      .map((line) => line.split(' ')).map(([row, column]) => ({ row: row - 1, column: column - 1 }));
    await reader.page.evaluate((scene) => window.mount(scene, {
      findRoute: (cell, second) => new Promise((answer) => (window.asked = { cell, second: Number(second), answer })),
    }) && null, harness.scene('knight open.in'));
    await reader.click('back');
    await reader.pressCells(['1,2']);
    assert.equal(await reader.text('outcome'), 'Your chosen route reaches 1,2 at second 2499.');
    assert.equal(await reader.text('route-size'), 'The route\'s 199 stops in this page');
    assert.deepEqual(await reader.page.evaluate(() => [window.asked.cell, window.asked.second]), [stops.at(-1), 2499]);
    await reader.page.evaluate((found) => window.asked.answer(found), stops);
    assert.equal(await reader.text('route-size'), 'The whole route: 2500 stops');
  }));
}

export const componentTests = [editorTests, gestureTests, routeTests, solverTests];
