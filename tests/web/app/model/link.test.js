import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { loadModel } from './load.js';

const { readLink, writeLink } = await loadModel('link');

it('writes each link of version 1 as it read it', async () => {
  for (const link of [
    'v=1&puzzle=flip&distance=2&torus=1&states=3&target=same&fewest=0&board=2,1,_/1,0,0&end=1',
    'v=1&puzzle=flip&pattern=010/110/000&goal=1,0&play=1&board=0,1&end=1',
    'v=1&puzzle=flip&buttons=0,1//2,2&states=3&board=0,1,1&end=1',
    'v=1&puzzle=knight&time=1000000000000000000&start=1,2&leap=0,1&path=1,1&board=999999999999999999,1&end=1',
    'v=1&puzzle=knight&time=9&start=1,1&wait=1&earliest=1&board=1,_&end=1',
    'v=1&puzzle=even&outputFewest=1&output=1%0A1+1+1+2%26&board=1,1&end=1',
  ]) assert.equal(await writeLink(readLink(link)), link);
});

it('opens the links that 1.1.0 made as it did', () => {
  for (const { name, link, opened } of JSON.parse(readFileSync('tests/release/1.1.0/stored/links.json', 'utf8'))) {
    const read = JSON.parse(JSON.stringify(readLink(link)));
    delete read.problem.game;
    if (opened.problem.puzzle === 'knight') Object.assign(opened.problem, { wait: false, earliest: false });
    assert.deepEqual(read, opened, name);
  }
});

it('packs a long link, here or in a worker', async () => {
  for (const side of [40, 200]) {
    const row = (down) => Array.from({ length: side }, (_, across) => (down * across) % 7).join();
    const problem = { puzzle: 'even', board: Array.from({ length: side }, (_, down) => row(down)), fewest: true };
    const link = await writeLink({ problem });
    assert.match(link, /^v=1&z=[\w-]+$/);
    assert.deepEqual(readLink(link).problem, problem);
    assert.throws(() => readLink(link.slice(0, -8)), /cut short/);
  }
});

it('refuses a board that is no rectangle of numbers and holes', () => {
  for (const board of ['', '1,', ',1', '1,,1', '1_', '__', '_1', '1/1,1', '-1', '1'.repeat(21)]) {
    assert.throws(() => readLink(`v=1&puzzle=flip&board=${board}&end=1`), /"board"/, board);
  }
});
