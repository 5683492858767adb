// The typed calls, in Node.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { exported, importText, native, project } from './harness.js';

const { load, GridsmithError } = exported;
const { knight, flip, even, run } = await load();

const PLUS = [[0, 1, 0], [1, 1, 1], [0, 1, 0]];
const filled = (side, value) => Array.from({ length: side }, () => Array(side).fill(value));
const printed = (line, input) => String(native(line.split(' '), input).output);

function refuses(call, message, exitCode = 2) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof GridsmithError, error.stack);
    assert.match(error.message, message);
    assert.equal(error.exitCode, exitCode);
    return true;
  });
}

test('the package exports two names', () => assert.deepEqual(Object.keys(exported), ['GridsmithError', 'load']));

test('flip gives the members of solve --json', () => {
  const expected = JSON.parse(printed('solve flip --fewest --json', '3 1\n0 1 0\n1 1 1\n0 1 0\n'));
  assert.deepEqual(expected.presses, [[1, 1]]);
  const boards = [PLUS, PLUS.map((row) => row.map(Boolean)), PLUS.map((row) => Uint8Array.from(row)),
    '.#.\n###\n.#.\n', Buffer.from('3 1\n0 1 0\n1 1 1\n0 1 0\n')];
  for (const board of boards) {
    assert.deepEqual(flip.solve(board, { distance: 1, fewest: true, torus: false }), expected);
  }
  assert.deepEqual(flip.solve(PLUS, { pattern: PLUS, fewest: true }), expected);
  assert.deepEqual(flip.solve(filled(3, 0), { pattern: 'plus', target: PLUS, fewest: true }), expected);
});

test('flip takes holes, states, buttons and questions', () => {
  assert.deepEqual(flip.solve([[1, null, 2]], { distance: 1, states: 3 }).presses, [[0, 0], [0, 0], [0, 2]]);
  assert.deepEqual(flip.solve({ lights: [1, 0, 1], buttons: [[0, 1], [1, 2]] }).presses, [0, 1]);
  assert.deepEqual(flip.solve(PLUS, { distance: 1, outputFormat: 'grid' }).grid, [[0, 0, 0], [0, 1, 0], [0, 0, 0]]);
  assert.deepEqual(flip.solve([[1, 0]], { distance: 1, explain: true }),
    { puzzle: 'flip', possible: false, proof: [[0, 0], [0, 1]] });
  const lit = filled(5, 1);
  assert.equal(flip.solve(lit, { distance: 1, count: true }).solutions, '4');
  assert.equal(flip.solve(lit, { distance: 1, all: true }).all.length, 4);
  assert.equal(flip.solve(lit, { distance: 1, quietPatterns: true }).quiet_patterns.length, 2);
  assert.equal(flip.solve(lit, { distance: 1, nullity: true }).nullity, 2);
});

test('rows and columns count from 0', () => {
  const open = filled(3, 1);
  assert.deepEqual(knight.solve(open, { start: [0, 0], time: 1 }).squares, [[1, 2], [2, 1]]);
  assert.deepEqual(knight.solve(open, { start: [0, 0], time: 1, path: [2, 1] }).path, [[0, 0], [2, 1]]);
  assert.deepEqual(knight.solve(open, { start: [0, 0], time: 1, leap: [2, 2] }).squares, [[2, 2]]);
  assert.deepEqual(even.solve([[1, 1], [0, 0]]).moves, [[0, 0, 0, 1]]);
});

test('a knight waits, stops at walls, and says how soon it arrives', () => {
  const row = [[1, 5, 10n ** 18n - 1n, null]];
  const rule = { start: [0, 0], time: 10n ** 18n, leap: [0, 1], wait: true };
  const answer = knight.solve(row, { ...rule, earliest: true });
  assert.deepEqual(answer.earliest, [[0, 5, '999999999999999999', null]]);
  assert.equal(knight.check(row, answer, rule).status, 'accepted');
  assert.equal(knight.check(row, { ...answer, earliest: [[0, 5, null, null]] }, rule).status, 'wrong');
  assert.equal(knight.solve(row, { ...rule, earliest: true, path: [0, 1] }).path.length, 6);
});

test('large numbers keep every digit', () => {
  const parity = (time) => knight.solve(filled(3, 1), { start: [0, 0], time }).squares[0];
  assert.deepEqual([10n ** 18n, 10n ** 18n - 1n, 1e18].map(parity), [[0, 0], [0, 1], [0, 0]]);
  assert.equal(even.solve([[2n ** 53n + 1n, 1n]]).count, 1);
  assert.equal(even.gen({ size: 3, seed: 2 ** 60 }), printed(`gen even --size 3 --seed ${2n ** 60n}`));
});

test('check, validate, gen and show', () => {
  const statusOf = (output) => flip.check(PLUS, output, { distance: 1 }).status;
  assert.deepEqual(['Possible 1 1 1', 'Impossible', 'Perhaps'].map(statusOf), ['accepted', 'wrong', 'malformed']);
  refuses(() => flip.check('3 1\n', 'Impossible'), /^board:/, 3);
  assert.equal(even.validate('1 2\n1 1\n'), null);
  assert.match(even.validate('1 2\n1  1\n'), /^test:2:3: /);
  assert.equal(flip.gen({ size: [4, 6], presses: 5, seed: 7 }), printed('gen flip --size 4x6 --presses 5 --seed 7'));
  assert.equal(knight.gen({ size: 5, start: [0, 1], maxPeriod: 9, seed: 1 }),
    printed('gen knight --size 5 --start 1,2 --max-period 9 --seed 1'));
  assert.match(flip.gen({ like: [[0, null], [0, 0]], seed: 1 }), /^2 1\n[01] _\n[01] [01]\n$/);
  assert.match(flip.show(PLUS, { distance: 1 }), /<svg/);
  assert.match(flip.show(PLUS, { distance: 1, output: 'html' }), /^<!doctype html>/i);
  assert.equal(even.show('1 2\n1 1\n', { output: 'txt' }), printed('show even', '1 2\n1 1\n'));
});

test('a level keeps its rule', () => {
  assert.equal(flip.solve(flip.gen({ size: 5, torus: true, presses: 4, seed: 1 }), { fewest: true }).count, 4);
});

test('flip takes rows as strings, a flat list with a size, a matrix and a problem file', () => {
  const expected = flip.solve(PLUS, { distance: 1 });
  assert.deepEqual(flip.solve(['010', '111', '010'], { distance: 1 }), expected);
  assert.deepEqual(flip.solve(['.#.', '###', '.#.'], { distance: 1, symbols: '.#' }), expected);
  assert.deepEqual(flip.solve(PLUS.flat(), { distance: 1, size: 3 }), expected);
  assert.deepEqual(flip.solve(flip.read(PLUS, { distance: 1 })), expected);
  refuses(() => flip.solve(PLUS.flat(), { distance: 1 }), /give size: \[1, 9\] or size: 3$/);
  const path = [[1, 1, 0, 0], [1, 1, 1, 0], [0, 1, 1, 1], [0, 0, 1, 1]];
  refuses(() => flip.solve({ lights: [1, 1, 1, 1], buttons: path, states: 2, target: 0 }), /"matrix"/);
  assert.equal(flip.solve([1, 1, 1, 1], { matrix: path, fewest: true }).count, 2);
});

test('flip solves many boards, and finds a nullity from a size', () => {
  const boards = [PLUS, filled(3, 0), filled(3, 1)];
  const rule = { distance: 1, fewest: true };
  const mixed = [['010', '111', '010'], { lights: filled(3, 0) }, filled(3, 1)];
  for (const many of [boards, mixed, '010/111/010\n000/000/000\n111/111/111\n']) {
    assert.deepEqual(flip.solveMany(many, rule).map(({ count }) => count), [1, 0, 5]);
  }
  assert.equal(flip.check(boards, flip.solveMany(boards, rule), { ...rule, many: true }).status, 'accepted');
  assert.deepEqual([flip.nullity(5, { distance: 1 }), flip.nullity([4, 4], { pattern: 'x' })], [2, 4]);
  assert.equal(flip.solve(null, { ...rule, size: 5, allOn: true }).count, 15);
});

test('a pack of levels is data', () => {
  const pack = flip.genPack({ size: 5, torus: true, presses: [3, 5], levels: 3, seed: 1 });
  assert.deepEqual(pack.levels.map(({ par }) => par), [3, 4, 5]);
  assert.deepEqual(flip.solveMany(pack, { fewest: true }).map(({ count }) => count), [3, 4, 5]);
});

test('flip takes graphs and counters', () => {
  assert.deepEqual(flip.solve([1, 1, 1], { graph: [[0, 1], [1, 2]] }).presses, [1]);
  const answers = flip.solve(null, { graph: 'A_\nBw\n', nullity: true, many: true });
  assert.deepEqual(answers.map(({ nullity }) => nullity), [1, 2]);
  const machines = '[##] (0) (0,1) {5,3}\n[#] (0) {4}\n';
  assert.equal(flip.solve(machines, { counters: true, many: true, fewest: true, total: true }).count, 9);
  const [first] = flip.read(machines, { counters: true, many: true });
  assert.equal(flip.check(first, flip.solve(first)).status, 'accepted');
});

test('check takes what solve returned', () => {
  const cases = [
    ...[{}, { count: true }, { all: true }, { quietPatterns: true }, { nullity: true }, { outputFormat: 'grid' }]
      .map((question) => [flip, filled(5, 1), { distance: 1 }, question]),
    [flip, [[1, 0]], { distance: 1, states: 3 }, { explain: true }],
    [flip, { lights: [1, 0, 1], buttons: [[0, 1], [1, 2]] }, {}, {}],
    [flip, { lights: [1, 0, 1], buttons: [[0, 1], [1, 2]] }, {}, { all: true }],
    ...[undefined, [2, 1], [1, 1]].map((path) => [knight, filled(3, 1), { start: [0, 0], time: 1, path }, {}]),
    [even, [[1, 2, 3]], { fewest: true }, {}],
  ];
  for (const [puzzle, board, rule, question] of cases) {
    const verdict = puzzle.check(board, puzzle.solve(board, { ...rule, ...question }), rule);
    assert.equal(verdict.status, 'accepted', `${JSON.stringify([rule, question])}: ${verdict.message}`);
  }
  assert.equal(flip.check(filled(3, 1), flip.solve(PLUS, { distance: 1 }), { distance: 1 }).status, 'wrong');
});

test('the declarations name every option that the module takes', () => {
  const declarations = readFileSync('web/package/types.ts', 'utf8');
  const flags = ['solve', 'show', 'gen']
    .flatMap((command) => printed(`${command} --help`).match(/(?<=^ {2}(?:-.,)?--)[a-z-]+/gm));
  const commandOnly = ['games', 'help', 'json', 'list', 'target-file', 'threads', 'window'];
  assert.ok(flags.includes('torus'));
  for (const flag of flags.filter((name) => !commandOnly.includes(name))) {
    const key = flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    assert.match(declarations, new RegExp(`\\b${key}\\??: `), flag);
  }
});

test('notes reach onNote', () => {
  const notes = [];
  const board = even.gen({ size: 4, onNote: (note) => notes.push(note) });
  const [, seed] = notes[0].match(/^using seed: (\d+)$/);
  assert.equal(even.gen({ size: 4, seed: BigInt(seed) }), board);
  assert.notEqual(even.gen({ size: 4 }), board);
});

test('bad arguments are refused, and nothing is wrapped or cut', () => {
  const rule = { distance: 1 };
  refuses(() => flip.solve([[0, 1], [1, 256]], rule), /^lights\[1\]\[1\]: .* 256/);
  refuses(() => flip.solve([[0, 1], [1]], rule), /^lights\[1\]: expected a row of 2/);
  for (const cell of [0.5, -1, NaN, Infinity, 1e30, 'one', undefined, [1], {}]) {
    refuses(() => flip.solve([[0, cell]], rule), /expected/);
    refuses(() => even.solve([[0, cell]]), /expected/);
  }
  for (const board of [[], [[]], 5, null, undefined, {}]) refuses(() => flip.solve(board, rule), /./);
  refuses(() => even.solve([[1, null]]), /expected/);
  refuses(() => flip.solve(PLUS, { distance: 1.5 }), /^distance: expected/);
  refuses(() => flip.solve(PLUS, { distanse: 1 }), /no option distanse/);
  refuses(() => flip.solve(PLUS, { ...rule, output: 'x' }), /no option "output"/);
  for (const torus of ['false', 1, [false, true]]) {
    refuses(() => flip.solve(PLUS, { ...rule, torus }), /^torus: .*true or false/);
  }
  refuses(() => flip.solve(PLUS, { pattern: [[255]] }), /number of steps/);
  refuses(() => flip.solve(PLUS, { pattern: 'plus\0--torus' }), /^pattern: expected/);
  refuses(() => flip.solve(PLUS, { pattern: '--help' }), /pattern/);
  refuses(() => knight.solve([[1]], { start: [1, 0], time: 1 }), /^start: expected a place from 0,0 to 0,0/);
  refuses(() => flip.gen({ format: 'pbm' }), /bitmap/);
  assert.equal(flip.solve(PLUS, rule).count, 1);
});

const far = knight.gen({ family: 'survivor', size: 200, maxPeriod: 100, density: 0.02, time: 10n ** 18n, seed: 1 });

test('an answer that the budget cut short says so', () => {
  const answer = knight.solve(far, { budget: 0 });
  assert.deepEqual([answer.proved, answer.squares], [false, undefined]);
  assert.ok(answer.possible.length > answer.certain.length);
});

test('onProgress can call the module, and can cancel', () => {
  const stop = new Error('enough');
  const onProgress = (stage, fraction) => {
    assert.ok(stage.length > 0 && fraction >= 0 && fraction <= 1);
    assert.equal(flip.solve(PLUS, { distance: 1 }).count, 1);
    throw stop;
  };
  assert.throws(() => knight.solve(far, { onProgress }), (error) => error === stop);
  assert.throws(() => flip.solve(filled(79, 1), { distance: 1, fewest: true, onProgress }), (error) => error === stop);
  assert.equal(flip.solve(PLUS, { distance: 1 }).count, 1);
});

test('run reads only the files that it is given', () => {
  assert.equal(run(['solve', 'even', 'a'], { files: { a: '1 1 1' } }).exitCode, 0);
  for (const name of ['samples/even-1.in', 'constructor']) {
    assert.match(run(['solve', 'even', name]).messages[0], /No such file/);
  }
});

test('an output too long to hold is refused', () => {
  const { exitCode, output, messages } = run('gen even --size 100000 --family all-odd --seed 1'.split(' '));
  assert.deepEqual([exitCode, output.length], [2, 0]);
  assert.match(messages[0], /longer than 256 MiB/);
});

test('the examples of the manual hold', async () => {
  const blocks = readFileSync('docs/guides/javascript.md', 'utf8').match(/(?<=```js\n)[^`]*/g).join('');
  const claim = /^(.*); +\/\/ (.*)$/gm;
  assert.ok(blocks.match(claim).length >= 8);
  const assertions = blocks.replace(claim, 'assert.deepEqual($1, $2);');
  await importText('manual.js', `import assert from 'node:assert/strict';\n${assertions}`);
});

test('the declarations accept right calls, and refuse wrong ones', () => {
  copyFileSync('tests/web/package/typed_calls.mts', join(project, 'typed_calls.mts'));
  execFileSync(resolve('node_modules/.bin/tsc'), ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022',
    '--lib', 'es2022', 'typed_calls.mts'], { cwd: project, stdio: 'inherit' });
});
