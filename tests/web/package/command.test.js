// The installed command, with real files, pipes and signals.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { BIN, VERSION, shell } from './harness.js';

const FAR_KNIGHT = 'gridsmith gen knight --family survivor --size 200 --max-period 100 --density 2% --seed 1 '
  + '--time 1000000000000000000';

/** By name: a script, and what its standard output and error must match, in that order. */
const SCRIPTS = {
  'standard input, in every spelling': [`
    gridsmith solve even < samples/even-1.in
    cat samples/even-1.in | gridsmith solve even -
    (sleep 0.5; cat samples/even-1.in) | gridsmith solve even /dev/stdin
    gridsmith solve even <(cat samples/even-1.in)`, /^(3\n(\d \d \d \d\n){3}|2\n(\d \d \d \d\n){2}){4}$/],
  'the exit codes of check': [`
    for output in "$(cat samples/flip-1.ans)" Impossible Perhaps; do
      gridsmith check flip samples/flip-1.in - <<< "$output"; echo $?
    done
    gridsmith check flip missing.in samples/flip-1.ans; echo $?
    gridsmith check flip samples/flip-1.in - <<< 'Possible 1 4294967296 0'; echo $?`, /^0\n1\n2\n3\n[12]\n/],
  'files that cannot be read or written': [`
    for words in missing.in samples 'samples/even-1.in -o no/out' 'samples/even-1.in -o stored' \\
      'samples/even-1.in -o samples/even-1.in/out' 'samples/even-1.in -o /dev/full'; do
      gridsmith solve even $words; echo $?
    done`, /^2\n2\n1\n1\n1\n1\n/],
  'an output file appears whole, or not at all': [`
    echo old > 答案.out; chmod 640 答案.out; ln -s 答案.out link
    gridsmith solve even -o link <<< '2 2 1 x'; cat 答案.out
    gridsmith solve even samples/even-1.in -o link; cat 答案.out; stat -c %a 答案.out; readlink link
    gridsmith solve even samples/even-1.in -o new; stat -c %a new; ls -A`, /^old\n\d\n.*\n640\n答案.out\n/s],
  'the output may not replace the input': [`
    cp samples/even-1.in board; gridsmith solve even board -o board
    cmp samples/even-1.in board && echo kept`, /^kept\n.*would replace/],
  'output to a stream': [`
    gridsmith solve flip samples/flip-1.in -o /dev/stdout
    gridsmith solve flip samples/flip-1.in -o /dev/null
    gridsmith solve flip samples/flip-1.in -o >(cat) | cat`, /^Possible\n.*Possible\n/s],
  'a large output through a pipe, and a pipe that closes': [`
    gridsmith gen even --size 1500 --seed 1 | gridsmith solve even | cksum
    gridsmith gen even --size 3000 --seed 1 | head -1; echo $?`, /\n3000 3000\n141\n$/],
  'pictures and pages': [`
    for puzzle in knight flip even; do
      gridsmith show $puzzle samples/$puzzle-2.in
      for kind in svg html; do gridsmith show $puzzle samples/$puzzle-1.in -o picture.$kind; cksum picture.$kind; done
    done
    COLUMNS=40 gridsmith show lights-out --size 50 --all-on
    gridsmith show even samples/even-1.in --answer <(echo 1 1 1 2 2) -o wrong.svg
    cat wrong.svg`, /picture.html.*<svg/s],
  'a terminal': [
    'TERM=xterm script -qec "stty cols 50 rows 20; gridsmith show lights-out --size 40 --all-on" /dev/null',
    /\[\d+[;m]/],
  'a spent budget': [`${FAR_KNIGHT} | gridsmith solve knight --budget 0 2> /dev/null; echo $?`, /^3\n$/],
  'a signal leaves no file': [`
    timeout -s INT 1 gridsmith solve lights-out --size 159 --all-on --fewest --budget 100 -o out
    echo $?; ls -A`, /^124\nsamples\nstored\n$/],
};

for (const [name, [script, expected]] of Object.entries(SCRIPTS)) {
  test(name, () => {
    const ours = shell(BIN.npm, script);
    assert.deepEqual(ours, shell(BIN.native, script));
    assert.match(ours.stdout + ours.stderr, expected);
  });
}

test('files that 1.0.0 stored still open', () => {
  const transcript = readFileSync('tests/release/1.0.0/stored.txt', 'utf8');
  const commands = transcript.match(/(?<=^\$ ).*/gm);
  const { status, stdout } = shell(BIN.npm, commands.join(' && '));
  assert.deepEqual([status, stdout], [0, transcript.replace(/^[$#] .*\n/gm, '')]);
});

test('it has its version, and neither grade nor export', () => {
  assert.equal(shell(BIN.npm, 'gridsmith --version').stdout, `gridsmith ${VERSION}\n`);
  const { status, stderr } = shell(BIN.npm, 'gridsmith grade even samples');
  assert.equal(status, 2);
  assert.match(stderr, /a subcommand \(solve, check, validate, gen, learn, judge, stress, show\), found "grade"/);
  assert.equal(shell(BIN.npm, 'gridsmith scene even samples/even-1.in').status, 2);
});

test('a job too large for 2 GiB is refused, and leaves no file', () => {
  const jobs = { '--size 65536 --states 3': /at most \d+ cells/, '--size 10000 --distance 1 --states 3': /2.0 GiB/ };
  for (const [job, message] of Object.entries(jobs)) {
    const { stdout, stderr } = shell(BIN.npm, `gridsmith solve lights-out --all-on ${job} -o out; echo $?; ls -A`);
    assert.equal(stdout, '2\nsamples\nstored\n');
    assert.match(stderr, message);
  }
});

test('memory that runs out gives a message', () => {
  const sixtyFourMebibytes = 'node --wasm-max-mem-pages=1024 "$(command -v gridsmith)"';
  assert.deepEqual(shell(BIN.npm, `${sixtyFourMebibytes} solve lights-out --size 30000 --all-on`),
    { status: 2, stdout: '', stderr: 'gridsmith: out of memory\n' });
});
