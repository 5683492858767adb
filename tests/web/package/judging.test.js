// learn, judge and stress through the installed command, beside the native one.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BIN, shell } from './harness.js';

const ONE_TEST = 'gridsmith judge flip --json --input samples/flip-1.in';

function verdict(words) {
  const [{ verdict: name, reason }] = JSON.parse(shell(BIN.npm, `${ONE_TEST} ${words}`).stdout).tests;
  return `${name}: ${reason}`;
}

test('learn, the tests, the verdicts and the shrinking are those of the native command', () => {
  const script = `
    gridsmith learn knight; gridsmith learn flip --hint 2; gridsmith learn even --method
    gridsmith judge even --subtask 1 -- sh -c 'cksum >> inputs; echo 0' | sed -E 's/[0-9.]+ s +([0-9.]+ MiB|-)//'
    cat inputs
    echo mine > even-failure.in
    gridsmith stress even --seed 1 -- echo 0 | sed -E 's/[0-9.]+ s,//'
    cat even-failure.in even-failure.output even-failure.1.in`;
  const { stdout } = shell(BIN.npm, script);
  assert.equal(stdout, shell(BIN.native, script).stdout);
  assert.match(stdout, /Hint 2 of 4.*Score: 0 of 20.*Shrunk to a 2x1 board.*mine\n$/s);
});

test('each way to fail has its verdict', () => {
  assert.match(verdict('--time-limit 0.2 -- sleep 30'), /^time: took more than 0.2 s/);
  assert.match(verdict('-- sh -c "echo why >&2; exit 3"'), /^crash: exit code 3; stderr: why/);
  assert.match(verdict("-- sh -c 'kill -SEGV $$'"), /^crash: killed by signal 11 \(Segmentation fault\)/);
  assert.match(verdict('--time-limit 60 -- yes'), /^malformed: printed more than 16 MiB/);
  assert.match(verdict(`--time-limit 60 -- node -e 'console.log(" ".repeat(3e6) + "Possible 1 1 1"); process.exit()'`),
    /^accepted/);
});

test('it says what it does not measure, and refuses what it cannot do', () => {
  const { stdout, stderr } = shell(BIN.npm, `${ONE_TEST} -- true`);
  assert.match(stderr, /by the clock, and memory has no limit/);
  assert.equal(JSON.parse(stdout).memory_limit_bytes, null);
  const refusals = {
    'mine.py': /compiles nothing/,
    '--memory-limit 9 -- true': /--memory-limit needs the native command/,
    '--sandbox on -- true': /--sandbox on needs the native command/,
    '-- ./missing': /cannot run ".\/missing": No such file/,
  };
  for (const [words, message] of Object.entries(refusals)) {
    const ran = shell(BIN.npm, `${ONE_TEST} ${words}`);
    assert.equal(ran.status, 2);
    assert.match(ran.stderr, message);
  }
});

test('no child of the program outlives its run, or an interrupt', () => {
  const program = "sh -c 'sleep 300 & echo $! >> ids; wait'";
  const { stdout } = shell(BIN.npm, `
    ${ONE_TEST} --time-limit 0.5 -- ${program} > /dev/null
    ${ONE_TEST} --time-limit 200 -- ${program} &
    until [ $(wc -l < ids) = 2 ]; do sleep 0.05; done
    kill $!; wait $!; echo $?
    for try in {1..100}; do ps -o stat= -p $(paste -sd, ids) | grep -qv Z || { echo gone; break; }; sleep 0.05; done`);
  assert.equal(stdout, '143\ngone\n');
});
