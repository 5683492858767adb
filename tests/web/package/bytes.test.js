// The module gives the native command's bytes, messages and exit codes.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { exported, native } from './harness.js';

const gridsmith = await exported.load();
const SEEDS = Number(process.env.GRIDSMITH_SEEDS ?? 2);
const FAR = 10n ** 18n;

/** Runs the line both ways, and returns what both printed. */
function agree(line, input = '', exitCode = 0) {
  const words = line.split(' ').filter(Boolean);
  const [ours, theirs] = [gridsmith.run(words, { input }), native(words, input)];
  // A side of even's board must fit in 32 bits here.
  const messages = theirs.messages.map((text) => text.replace(/(?<=(height H|width W) \(1 to )10\^10/, 2 ** 32 - 1));
  assert.deepEqual([ours.exitCode, ours.messages], [theirs.exitCode, messages], line);
  assert.ok(theirs.output.equals(ours.output), `other bytes from: ${line}`);
  if (exitCode !== null) assert.equal(ours.exitCode, exitCode, `${line}: ${ours.messages}`);
  return theirs.output;
}

function familiesOf(puzzle) {
  const names = String(agree(`gen ${puzzle} --list`)).match(/^[a-z][a-z-]*(?= )/gm);
  assert.ok(names.length >= 4);
  return names;
}

function eachSeed(use) {
  for (let seed = 1; seed <= SEEDS; ++seed) use(`--seed ${seed}`);
}

const QUESTIONS = {
  knight: ['', '--json', '--time 1000 --path 2,3', '--leap 1,4'],
  flip: ['', '--json --explain', '--nullity', '--torus --count', '--target on --output-format grid'],
  even: ['', '--json', '--fewest'],
};

for (const [puzzle, questions] of Object.entries(QUESTIONS)) {
  test(`every family of ${puzzle}`, () => {
    for (const family of familiesOf(puzzle)) {
      eachSeed((seed) => {
        const size = puzzle === 'even' ? '--size 65' : '';
        const board = agree(`gen ${puzzle} --family ${family} ${size} ${seed}`, '', null);
        if (board.length === 0) return;
        agree(`validate ${puzzle}`, board);
        for (const question of questions) agree(`solve ${puzzle} ${question}`, board);
      });
    }
  });
}

/** The puzzle, what `gen` alone takes, what both take, and the questions. */
const CASES = [
  ['knight', '--family survivor --max-period 12', `--time ${FAR}`, ['--json']],
  ['knight', '--family survivor --size 12 --max-period 100 --density 10%', `--time ${FAR}`, ['--json']],
  ['knight', '--family survivor --size 12 --max-period 40 --density 20%', '--time 300000',
    ['--path 1,1', '--path 5,6']],
  ...[31, 32, 33, 64, 65, 129].map((side) => ['knight', `--family survivor --size ${side}`, '--time 3000', ['']]),
  ...[1, 5, 63, 64, 65, 127, 128, 129, 700].flatMap((side) => [1, 3].map((distance) =>
    ['flip', `--family solvable --size ${side}`, `--distance ${distance}`, ['', '--nullity', '--output-format pbm']])),
  ['flip', '--size 100x257', '--format pbm --distance 2 --torus', ['--explain', '--count']],
  ...[1, 2, 7, 20].map((distance) => ['flip', '--family solvable --size 20', `--distance ${distance}`, ['--fewest']]),
  ...[19, 30, 39].map((side) => ['flip', `--family solvable --size ${side}`, '--distance 1', ['--fewest']]),
  ...[3, 4, 6, 7, 251].map((states) => ['flip', '--family solvable --size 5', `--distance 1 --states ${states}`,
    ['--fewest', '--count', '--quiet-patterns']]),
  ...['plus', 'x', 'square', 'knight', 'neighbours', 'lines', '010/120/000'].flatMap((pattern) => [2, 3, 10].map(
    (states) => ['flip', '--size 33x40', `--format grid --pattern ${pattern} --states ${states}`, ['--explain']])),
  ['flip', '--size 4 --family solvable', '--distance 1', ['--all', '--all --fewest --json', '--target same']],
  ['flip', '--size 5 --presses 9 --unique --levels 20', '--distance 1', ['--many --fewest']],
  ['flip', '--size 9 --presses 20 --symmetry mirror', '--distance 1', ['--fewest --count']],
  ['flip', '--size 6 --family solvable', '--format tatham', ['--fewest']],
  ...['1x500', '500x1', '63x129', '300'].flatMap((size) => ['5%', '50%', '90%'].map((density) =>
    ['even', `--size ${size} --density ${density}`, '--format grid', ['', '--fewest']])),
];

for (const [puzzle, recipe, rule, questions] of CASES) {
  test(`${puzzle} ${recipe} ${rule}`, () => eachSeed((seed) => {
    const board = agree(`gen ${puzzle} ${recipe} ${rule} ${seed}`);
    for (const question of questions) agree(`solve ${puzzle} ${rule} ${question} --budget 1000`, board);
  }));
}

test('games with buttons', () => {
  for (const name of readdirSync('samples/games')) {
    const game = readFileSync(`samples/games/${name}`);
    for (const question of ['--fewest', '--count', '--explain --json']) {
      agree(`solve flip --format json ${question}`, game);
    }
  }
});

test('one byte changed, at each place in a row longer than two scanner blocks', () => {
  const row = Array.from({ length: 70 }, (_, column) => column * column % 10).join(' ');
  for (let place = 0; place < row.length; ++place) {
    const stray = '/:7, \t\né'[place % 8];
    agree('solve even --format grid', `${row}\n${row}\n${row.slice(0, place)}${stray}${row.slice(place + 1)}\n`, null);
  }
});

test('boards as people write them', () => {
  const boards = ['\ufeff2 1\r\n1 0\r\n0 1\r\n', '```\n1 0\n0 1\n```\n', '[[1, 0],\n [0, 1]]', '１，０\n０，１\n', '.#\n#.\n',
    'TRUE;FALSE\nFALSE;TRUE\n', '1.0 0.0\n1E+00 0\n', ',a,b\nx,1,0\ny,0,1\n'];
  for (const board of boards) agree('solve lights-out', board);
});

test('bad input and bad usage', () => {
  const inputs = ['', '2 2\n1 0\n', '2 1\n1 0\n0 \u001b[2J\n', Buffer.from('2 1\n1 0\n0 1\n', 'utf16le'),
    Buffer.from([0xff, 0xfe, 0x31, 0]), 'P4\n9 9\n\0', '['.repeat(100_000), `{"lights":${'['.repeat(100_000)}`];
  for (const puzzle of Object.keys(QUESTIONS)) {
    for (const input of inputs) agree(`solve ${puzzle}`, input, 2);
  }
  for (const input of inputs) agree('solve flip --format json --distance 1', input, 2);
  for (const line of ['solve', 'solve chess', 'solve even --torus', 'solve flip --wrong', 'solve flip --states 1']) {
    agree(line, '', 2);
  }
  agree('validate flip', '2 1\n1 0\n0  1\n', 1);
  for (const command of ['solve', 'check', 'validate', 'gen', 'show']) agree(`${command} --help`);
  agree('--version');
});

test('numbers that 32 bits would wrap to small ones', () => {
  for (const large of [2n ** 31n + 1n, 2n ** 32n, 2n ** 32n + 1n, 2n ** 32n + 2n, 2n ** 63n + 1n, 2n ** 64n + 1n]) {
    const options = {
      knight: [`solve --start ${large},1`, `solve --path 1,${large}`, `solve --leap 1,${large}`,
        `solve --time ${large}`, `solve --threads ${large}`, `show --at ${large}`, `show --window ${large},1`,
        `show --window 1,1:${large},${large}`, `gen --seed ${large} --size 4 --max-period ${large}`,
        `gen --seed 1 --size ${large}`],
      flip: [`solve --distance ${large}`, `solve --distance ${large} --torus`, `solve --states ${large}`,
        `solve --target ${large}`, `show --at ${large}`, `gen --seed 1 --size 3 --presses ${large}`,
        `gen --seed 1 --size 3 --levels ${large}`, `gen --seed 1 --size 3 --distance ${large}`,
        `solve --size ${large} --all-on --distance 1`, `solve --size 2x${large} --nullity --distance 1`],
      even: [`show --at ${large}`, `gen --seed 1 --size 3 --max-coins ${large}`],
    };
    for (const [puzzle, lines] of Object.entries(options)) {
      for (const line of lines) agree(line.replace(' ', ` ${puzzle} `), readFileSync(`samples/${puzzle}-1.in`), null);
    }
    const inputs = {
      knight: [`${large} 2\n1 1\n1\n`, `2 2\n${large} 1\n1 1\n1 1\n`, `3 ${large}\n1 1\n1 1 1\n1 1 ${large}\n1 2 1\n`],
      flip: [`${large} 1\n1\n`, `2 ${large}\n1 1\n1 1\n`, `1 1\n${large}\n`,
        `{"lights": [1, 0, 1], "buttons": [[${large}]]}`],
      even: [`1 2\n${large} 1\n`],
    };
    for (const [puzzle, texts] of Object.entries(inputs)) {
      for (const text of texts) agree(`solve ${puzzle} ${text.startsWith('{') ? '--format json' : ''}`, text, null);
    }
    agree('solve flip --format pbm --distance 1', `P1\n${large} 1\n1\n`, 2);
    for (const header of [`${large} 1`, `1 ${large}`]) {
      assert.equal(gridsmith.run(['solve', 'even'], { input: `${header}\n1 1\n` }).exitCode, 2);
    }
  }
  agree('solve flip --format pbm --distance 1', 'P1\n65536 65536\n1\n', 2);
  const { messages } = gridsmith.run(['solve', 'even'], { input: '65536 65536\n1\n' });
  assert.match(messages[0], /limit of 4294967295 cells/);
});
