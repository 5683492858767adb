// Whatever one front end writes, each of the others opens as the same problem.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { loadModel } from '../app/model/load.js';
import { exported, native, project } from './harness.js';

const PYTHON = process.env.GRIDSMITH_PYTHON ?? 'build/python/venv/bin/python';
const module = await exported.load();
const { problemFileText, problemOfFile } = await loadModel('problem_file');

function file(name, text) {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

function printed(words, input) {
  const { exitCode, output, messages } = native(words, input);
  assert.equal(exitCode, 0, `${words.join(' ')}: ${messages}\n${input}`);
  return String(output);
}

const SHAPES = [
  '--distance 2', '--distance 1 --torus', ...['plus', 'x', 'square', 'knight', 'neighbours', 'lines', '110/010/001']
    .flatMap((pattern) => [`--pattern ${pattern}`, `--pattern ${pattern} --torus`]),
];
const GOALS = ['', '--states 3', '--target on', '--states 3 --target same', '--states 4 --symbols 1234 --target 2'];

/** Each is a puzzle and the options of `gen`. */
const RECIPES = [
  ...SHAPES.flatMap((shape, index) =>
    [`--size 3 ${shape} ${GOALS[index % 5]}`, `--size 2x4 ${shape} ${GOALS[(index + 2) % 5]}`]),
  `--target-file ${file('goal', '1 _ 2\n0 2 1\n')} --states 3 --pattern square`,
  `--like ${file('holes', '_ 0 0\n0 _ 0\n')} --distance 2`,
  `--like ${file('buttons', '{"lights": [0, 0, 0], "buttons": [[0,1],[],[2,2,1]], "states": 4, "target": [1,2,3]}')}`,
  `--like ${file('matrix', '{"lights": [0, 0], "matrix": [[1, 1], [0, -1]], "states": 3}')}`,
  `--graph ${file('graph', '0 1\n1 2\n1 3\n')}`,
  '--hex --size 2 --states 3', '--game merlin', '--game orbix', '--game xl-25',
].map((options) => ['flip', `${options} --family solvable`]).concat([
  ['knight', '--size 4 --time 7 --max-period 2'], ['knight', '--size 3x6 --time 1000000000000000000 --max-period 2'],
  ['knight', '--size 5x4 --family survivor --leap 1,3 --time 9'], ['knight', '--size 3 --family huge'],
  ['knight', '--size 5 --time 4 --wait'], ['even', '--size 3x5'], ['even', '--size 2 --max-coins 1000000000000000000'],
]);

/** Every solution where there are several, so that two problems seldom agree. */
function answersTo({ puzzle, text }) {
  return printed(['solve', puzzle, ...(puzzle === 'flip' ? ['--all'] : [])], text).replace(/\s+/g, ' ');
}

function throughPython(problems) {
  const script = `import json, sys, gridsmith
modules = ((getattr(gridsmith, one["puzzle"]), one["text"]) for one in json.load(sys.stdin))
json.dump([module.write(module.read(text=text)) for module, text in modules], sys.stdout)`;
  return JSON.parse(execFileSync(PYTHON, ['-c', script], { input: JSON.stringify(problems) }));
}

/** Each opens some problems, and writes them again. The app reads with the same call as the module. */
const FRONT_ENDS = {
  Python: throughPython,
  npm: (problems) => problems.map(({ puzzle, text }) => JSON.stringify(module[puzzle].read(text))),
  'the app': (problems) =>
    problems.map(({ puzzle, text }) => problemFileText(problemOfFile(module[puzzle].read(text)))),
};

function passedThrough(name, problems) {
  return FRONT_ENDS[name](problems).map((text, index) => ({ ...problems[index], text }));
}

const generated = RECIPES.flatMap(([puzzle, options], seed) => {
  const gen = ['gen', puzzle, '--seed', String(seed), ...options.trim().split(/ +/)];
  const [titled, stated] = [gen, [...gen, '--format', 'problem']].map((words) => ({ puzzle, text: printed(words) }));
  const answers = answersTo(titled);
  return [{ ...titled, answers }, { ...stated, answers }];
}).concat({
  puzzle: 'knight',
  text: '{"periods": [[1, 5, 3, null, 1]], "time": 9, "start": [1, 1], "leap": [0, 1], "wait": true, "earliest": true}',
  answers: '0 5 6 - - ',
});

function assertSame(problems, route) {
  for (const problem of problems) assert.equal(answersTo(problem), problem.answers, `${route}: ${problem.text}`);
}

test('the command writes one problem in both of its layouts', () => {
  assertSame(generated, 'gen');
  assert.ok(new Set(generated.map(({ answers }) => answers)).size > 0.8 * RECIPES.length);
});

for (const writer of Object.keys(FRONT_ENDS)) {
  test(`${writer} opens what the command writes, and the others open what it writes`, () => {
    const written = passedThrough(writer, generated);
    assertSame(written, writer);
    for (const reader of Object.keys(FRONT_ENDS)) assertSame(passedThrough(reader, written), `${writer}, ${reader}`);
  });
}

test('what they write is valid under the published schema', () => {
  const script = `import json, sys, jsonschema
validator = jsonschema.Draft202012Validator(json.load(open("docs/reference/problem.schema.json")))
assert not validator.is_valid({"lights": [[1]], "torus": "false"}) and not validator.is_valid({"coin": [[1]]})
for text in json.load(sys.stdin): validator.validate(json.loads(text))`;
  const texts = Object.keys(FRONT_ENDS).flatMap((name) => FRONT_ENDS[name](generated));
  execFileSync(PYTHON, ['-c', script], { input: JSON.stringify(texts) });
});
