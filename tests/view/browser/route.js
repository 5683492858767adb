// The knight's squares, routes and long times.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { randomCells } from './harness.js';

const SAMPLE = 'knight samples/knight-2.in';

function squareTests(harness) {
  it('steps through the squares that solve finds', () => harness.show(SAMPLE, async (reader) => {
    await reader.click('first');
    for (let second = 0; second <= 6; ++second) {
      const { squares } = harness.solve(`${SAMPLE} --time ${second}`);
      assert.equal(await reader.text('caption'), `Second ${second} of 6`);
      assert.deepEqual(await reader.placesThatAre([5, 5], 'reachable'), squares.map(String));
      await reader.click('forward');
    }
    assert.deepEqual(await reader.placesThatAre([5, 5], 'period 9'), ['5,4']);
    assert.deepEqual(await reader.placesThatAre([5, 5], 'closed'), '1,1 1,2 2,3 3,2 4,1 4,2 5,1 5,3 5,4'.split(' '));
  }));

  it('marks the gaps of a long time on the slider', () => {
    harness.write('far.in', `30 999999999999999998 15 15 ${randomCells(900, [1, 1, 2, 3, 5]).join(' ')}`);
    return harness.show('knight far.in', async (reader) => {
      assert.match(await reader.text('spans'), /^0 to 199\s+999,999,999,999,999,799 to 999,999,999,999,999,998$/);
      assert.equal(await reader.on('gaps', (gaps) => gaps.children.length), 1);
      await reader.set('slider', '199');
      await reader.keys('ArrowRight');
      assert.equal(await reader.text('caption'), 'Second 999,999,999,999,999,799 of 999,999,999,999,999,998');
      await reader.keys('End');
      const { squares } = harness.solve('knight far.in');
      assert.deepEqual(await reader.placesThatAre([30, 30], 'reachable'), squares.map(String));
    });
  });

  it('draws every digit of a long period', () => {
    harness.write('long.in', '2 999999998 1 1  999999998 999999999 1000000000 7');
    return harness.show('knight long.in', async (reader) => {
      await reader.page.evaluate(() => {
        window.drawn = [];
        CanvasRenderingContext2D.prototype.fillText = (text) => window.drawn.push(text);
      });
      await reader.keys('0', 'End');
      await reader.nextFrame();
      assert.match(await reader.page.evaluate(() => window.drawn.join('')), /9999999989999999991e97/);
    });
  });

  it('counts an answer only at its own second', () => {
    harness.write('answer', harness.run(['solve', ...SAMPLE.split(' ')]));
    return harness.show(`${SAMPLE} --answer answer`, async (reader) => {
      assert.match(await reader.text('key'), new RegExp(`in the answer \\(${harness.solve(SAMPLE).squares.length}\\)`));
      await reader.keys('ArrowLeft');
      assert.doesNotMatch(await reader.text('key'), /in the answer/);
    });
  });
}

function pathTests(harness) {
  it('traces a legal route to a chosen square', () => harness.show(`${SAMPLE} --path 1,4`, async (reader) => {
    const given = [await reader.text('outcome'), await reader.text('caption'), await reader.text('route')];
    const other = String(harness.solve(SAMPLE).squares.at(-1));
    await reader.pressCells([other]);
    assert.equal(await reader.text('outcome'), `Your chosen route reaches ${other} at second 6.`);
    assert.equal(await reader.text('caption'), `Second 6 of 6: your route is on ${other}`);
    harness.write('route', (await reader.text('route')).match(/\d+/g).join(' '));
    harness.run(['check', ...SAMPLE.split(' '), 'route', '--path', other]);
    await reader.click('unchoose');
    assert.deepEqual([await reader.text('outcome'), await reader.text('caption'), await reader.text('route')], given);
  }));

  it('lists the whole of a long route', () => {
    harness.write('open.in', `4 2500 1 1 ${'1 '.repeat(16)}`);
    return harness.show('knight open.in --path 4,4', async (reader) => {
      await reader.click('route-size');
      const stops = [];
      for (const part of ['0', '1', '2']) {
        await reader.set('route-part', part);
        stops.push(...(await reader.text('route-stops')).split('\n'));
      }
      const printed = harness.run(['solve', 'knight', 'open.in', '--path', '4,4']).trim().split('\n');
      assert.deepEqual(stops, printed.map((stop, second) => `${second}: ${stop.replace(' ', ',')}`));
    });
  });
}

function heatMapTests(harness) {
  for (const rule of ['--earliest --time 500', '--earliest --wait']) {
    it(`gives the soonest route to each square of a heat map, with ${rule}`, () =>
      harness.show(`${SAMPLE} ${rule}`, async (reader) => {
        const { earliest } = harness.solve(`${SAMPLE} ${rule}`);
        const cells = earliest.flatMap((row, down) =>
          row.map((second, across) => [`${down + 1},${across + 1}`, second]));
        const unreached = cells.filter(([, second]) => second === null).map(([place]) => place);
        assert.deepEqual(await reader.placesThatAre([5, 5], 'not reached'), unreached);
        for (const [place, second] of cells.filter((cell) => cell[1] > 2).slice(0, 5)) {
          await reader.pressCells([place]);
          assert.equal(await reader.text('outcome'), `Your chosen route reaches ${place} at second ${second}.`);
          const stops = harness.solve(`${SAMPLE} ${rule} --path ${place}`).path.map(String);
          const listed = [...(await reader.on('route-stops', (list) => list.textContent)).matchAll(/(\d+): (\S+)/g)];
          assert.deepEqual(listed.map(([, moment]) => stops[moment]), listed.map(([, , stop]) => stop));
          assert.equal(listed[0][1], '0');
        }
      }));
  }

  it('traces a knight that waits on a closed square', () => {
    harness.write('row', '1 2 5 _');
    return harness.show('knight row --format grid --start 1,1 --leap 0,1 --time 9 --wait', async (reader) => {
      await reader.pressCells(['1,3']);
      assert.equal(await reader.text('route'), 'Route: 1,1 → 1,2 → 1,3');
      assert.deepEqual(await reader.placesThatAre([1, 4], 'wall'), ['1,4']);
    });
  });
}

export const routeTests = [squareTests, pathTests, heatMapTests];
