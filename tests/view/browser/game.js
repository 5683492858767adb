// Playing flip, with hints that are compared with `solve --fewest`.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { PHONE } from './harness.js';

const LIGHTS_OUT = 'flip --size 5 --all-on --distance 1';

/** The fewest presses from the position that the page shows, by the command. */
async function fewestFromHere(harness, reader, size, rule) {
  const stateOf = (meanings) => meanings.join().match(/state (\d+)/)?.[1] ?? { lit: 1, off: 0, hole: '_' }[meanings[0]];
  const states = Object.values(await reader.cells(size)).map(stateOf);
  harness.write('here.txt', states.map((state, index) => `${state}${(index + 1) % size[1] ? ' ' : '\n'}`).join(''));
  return harness.solve(`flip here.txt --format grid ${rule} --fewest`).presses.length;
}

function hintTests(harness) {
  const games = [
    { size: [5, 5], rule: '--distance 1', strays: ['2,2', '0,0', '4,1', '1,3'] },
    { size: [4, 4], rule: '--distance 1 --torus --target on', strays: ['0,0', '3,1', '2,2'] },
    { size: [5, 5], rule: '--pattern plus --states 3', strays: ['0,0', '0,0', '2,3', '4,1', '1,1'] },
    { size: [4, 4], rule: '--pattern plus --states 4 --target same', strays: ['0,1', '3,3', '2,1'] },
  ];
  for (const { size, rule, strays } of games) {
    it(`hints a shortest way after stray presses, with ${rule}`, () =>
      harness.show(`flip --size ${size[0]} --all-on ${rule}`, async (reader) => {
        await reader.click('mode');
        await reader.pressCells(strays);
        const fewest = await fewestFromHere(harness, reader, size, rule);
        const hints = await reader.winByHints();
        assert.deepEqual(hints.map((hint) => Number(hint.match(/shortest way from here takes (\d+)/)[1])),
          Array.from({ length: fewest }, (_, made) => fewest - made));
      }));
  }

  it('hints a level in the presses that it was made to need', () => {
    harness.write('level.in', harness.run('gen flip --size 9 --distance 1 --presses 3 --seed 5'.split(' ')));
    return harness.show('flip level.in', async (reader) => {
      await reader.click('mode');
      assert.equal(await reader.text('outcome'), 'Goal: Turn every light off. The shortest way takes 3 presses.');
      assert.equal((await reader.winByHints()).length, 3);
      assert.equal(await reader.text('win'), 'Solved in 3 presses, the fewest possible!');
    });
  });

  it('says when a hint is not proved the shortest', () =>
    harness.show('flip --size 20 --all-on --distance 1 --torus --target on', async (reader) => {
      await reader.click('mode');
      await reader.pressCells(['3,3']);
      await reader.keys('h');
      assert.equal(await reader.text('caption'), 'Hint: press 3,3. The shortest way from here takes 1 press.');
      await reader.pressCells(['9,9', '15,2']);
      await reader.keys('h');
      assert.match(await reader.text('caption'), /takes 3 presses, and may not be the shortest\.$/);
    }));

  it('keeps the proof current where no hint helps', () => harness.show('flip samples/flip-2.in', async (reader) => {
    await reader.click('mode');
    await reader.pressCells(['0,0']);
    await reader.click('hint');
    assert.equal(await reader.text('caption'), 'No press helps: this board is impossible.');
    const cells = Object.values(await reader.cells([3, 3]));
    const total = cells.filter((meanings) => meanings.includes('lit') && meanings.includes('proof cell')).length;
    assert.match(await reader.text('proof'), new RegExp(`now ${total},`));
  }));
}

function playTests(harness) {
  it('is played by keyboard, and outlives a reload', () => harness.show(LIGHTS_OUT, async (reader) => {
    await reader.on('mode', (button) => button.focus());
    await reader.keys('Enter');
    assert.equal(await reader.focusedId(), 'board');
    await reader.keys('h', 'Enter', 'h', 'Enter', 'u');
    const caption = await reader.text('caption');
    const lit = await reader.placesThatAre([5, 5], 'lit');
    assert.equal(caption, `Your turn: ${lit.length} lights to change after 1 press`);
    await reader.page.reload();
    assert.equal(await reader.text('caption'), caption);
    await reader.click('mode');
    assert.match(await reader.text('outcome'), /^Every light is off after 15 presses/);
    await reader.click('mode');
    assert.deepEqual(await reader.placesThatAre([5, 5], 'lit'), lit);
    await reader.on('help', (help) => (help.open = true));
    assert.match(await reader.text('help'), /H\s+in a game, a hint.*U Ctrl\+Z\s+in a game, undo/s);
  }));

  it('is won by taps on the buttons of a game with no grid', () => {
    harness.write('cubes.json', '{"lights": [1, 0, 2], "buttons": [[0, 1], [0, 1, 2], [1, 2]], "states": 4}');
    return harness.show('flip cubes.json', async (reader) => {
      await reader.goTo('button 2');
      assert.match(await reader.text('readout'), /^button 2: .*changes light 1; light 2$/);
      await reader.click('mode');
      const hints = await reader.winByHints(async () => {
        await reader.middleOfPart('board');
        await reader.touch(...await reader.middleOf('violet'));
      });
      assert.equal(hints.length, harness.solve('flip cubes.json --fewest').presses.length);
      assert.ok(await reader.isShown('win'));
      assert.ok(await reader.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }, { device: PHONE });
  });
}

function toyTests(harness) {
  const tapHint = (reader) => async () => {
    await reader.middleOfPart('board');
    await reader.touch(...await reader.middleOf('violet'));
  };
  for (const toy of ['cube', 'turning-cubes']) {
    it(`is won by taps on the lights of ${toy}, from a page that hides the solution`, () =>
      harness.show(`flip samples/games/${toy}.json --hide-solution`, async (reader) => {
        assert.deepEqual([await reader.isShown('mode'), await reader.isShown('transport')], [false, false]);
        assert.doesNotMatch(await reader.text('key'), /to press|button/);
        const hints = await reader.winByHints(tapHint(reader));
        assert.equal(hints.length, harness.solve(`flip samples/games/${toy}.json --fewest`).presses.length);
      }, { device: PHONE }));
  }

  it('is won by taps on hexagons', () => {
    harness.write('hexagon.txt', harness.run('gen flip --game arrow-hex --presses 3 --seed 1'.split(' ')));
    return harness.show('flip hexagon.txt --hide-solution', async (reader) => {
      assert.equal(Object.keys(await reader.cells([7, 7])).length, 37);
      assert.equal((await reader.winByHints(tapHint(reader))).length, 3);
      assert.equal((await reader.placesThatAre([7, 7], 'state 1')).length, 37);
    }, { device: PHONE });
  });

  it('names the nodes of a graph as its list does', () => {
    harness.write('path.txt', '1 2\n2 3\n');
    return harness.show('flip --graph path.txt --all-on --hide-solution', async (reader) => {
      await reader.pressCells(['light 2']);
      assert.equal(await reader.text('readout'), 'light 2: off, changes light 1; light 3; light 2');
      assert.match(await reader.text('caption'), /^Solved in 1 press/);
    });
  });

  it('reads out each light of a toy by keyboard', () => harness.show('flip samples/games/cube.json', async (reader) => {
    const cells = await reader.cells([9, 12]);
    assert.equal(Object.keys(cells).length, 54);
    assert.equal(cells['light 9'].at(-1), 'changes light 9; light 12; light 10; light 18; light 45');
  }));
}

export const gameTests = [hintTests, playTests, toyTests];
