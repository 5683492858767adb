// How quickly the built app answers a finger, in Chromium as a phone with the CPU slowed 4x.
// Usage: node bench/web/app.js [small] [flip] [even]

import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { User } from '../../tests/web/app/user.js';
import { PHONE, launch, randomCells } from '../../tests/view/browser/harness.js';

const SLOWDOWN = Number(process.env.GRIDSMITH_SLOWDOWN ?? 4);
const APP = pathToFileURL('build/web/index.html').href;

/** Runs in the page. Chromium slows only the page's own thread, so each worker holds back its replies to match. */
function slowWorkers(slowdown) {
  const holdBack = (factor) => {
    const reply = self.postMessage.bind(self);
    let began = 0;
    self.addEventListener('message', () => (began = performance.now()));
    self.postMessage = (...message) => setTimeout(() => reply(...message), (factor - 1) * (performance.now() - began));
  };
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === 'text/javascript' ? [`(${holdBack})(${slowdown});`, ...parts] : parts, options);
    }
  };
}

/** Runs in the page: gathers milliseconds in `times`, each up to the end of the frame that shows the change. */
function watchTimes() {
  const times = (window.times = { first: [], tap: [], answer: [], blocked: [0] });
  const board = () => document.querySelector('#viewer > div')?.shadowRoot.getElementById('board');
  const note = (name, since, holds) => requestAnimationFrame(() => setTimeout(() => {
    if (holds()) times[name].push(performance.now() - since);
    else note(name, since, holds);
  }));
  note('first', 0, board);
  new PerformanceObserver((tasks) => times.blocked.push(...tasks.getEntries().map(({ duration }) => duration)))
    .observe({ type: 'longtask' });
  addEventListener('pointerup', ({ timeStamp }) => {
    if (location.hash.includes('&z=')) return;
    const readout = () => board().getRootNode().getElementById('readout').textContent;
    note('tap', timeStamp, () => /: lit/.test(readout()));
    note('answer', timeStamp, () => document.querySelector('#work[aria-busy=false][data-status=answered]'));
  }, { capture: true });
}

function largeLink(puzzle, values) {
  const cells = randomCells(500 * 500, values);
  const board = Array.from({ length: 500 }, (_, row) => cells.slice(500 * row, 500 * (row + 1))).join('/');
  return `v=1&z=${deflateRawSync(`puzzle=${puzzle}&fewest=0&board=${board}&end=1`).toString('base64url')}`;
}

const browser = await launch('chromium');
const page = await browser.newPage();
const user = new User(page, PHONE);
const takeTimes = (name) => page.evaluate((wanted) => window.times[wanted].splice(0), name);

function report(what, times, target) {
  const sorted = times.map(Math.round).sort((first, second) => first - second);
  console.log(`| ${what} | ${sorted[sorted.length >> 1]} ms | ${sorted.at(-1)} ms | ${target} ms |`);
}

async function load(link) {
  await page.goto('about:blank');
  await page.goto(`${APP}#${link}`);
  await user.settle();
}

async function timeSmallBoard() {
  const loads = [];
  while (loads.length < 3) {
    await load('');
    await user.nextFrame();
    loads.push(...await takeTimes('first'));
  }
  report('the first board shows', loads, 1500);
  const points = [];
  for (let cell = 0; cell < 10; ++cell) points.push(await user.pointOf(`${cell % 2},${cell >> 1}`));
  for (const point of points) {
    await user.touch(...point);
    await pause(200);
    await user.settle();
  }
  await user.nextFrame();
  report('a tap shows, 5 x 5', await takeTimes('tap'), 50);
  report('its answer shows', await takeTimes('answer'), 100);
}

async function timeLargeBoard(puzzle, values) {
  await load(largeLink(puzzle, values));
  await pause(300);
  await takeTimes('blocked');
  const longest = [];
  while (longest.length < 3) {
    await user.touch(...await user.middleOfPart('board'));
    await user.settle();
    await pause(200);
    longest.push(Math.max(0, ...await takeTimes('blocked')));
  }
  report(`the longest task after an edit of ${puzzle}, 500 x 500 (0 if under 50)`, longest, 100);
}

const PARTS = {
  small: timeSmallBoard,
  flip: () => timeLargeBoard('flip', [0, 1]),
  even: () => timeLargeBoard('even', [1, 2, 4]),
};
const chosen = process.argv.slice(2);

try {
  await page.setViewport(PHONE);
  await page.evaluateOnNewDocument(slowWorkers, SLOWDOWN);
  await page.evaluateOnNewDocument(watchTimes);
  await page.emulateCPUThrottling(SLOWDOWN);
  console.log('| what | median | worst | target |\n|---|---|---|---|');
  for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[name]();
} finally {
  await browser.close();
}
