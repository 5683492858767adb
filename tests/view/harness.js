// Runs the real program in a scratch folder, and opens what it writes in the machine's Chromium.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const PROGRAM = resolve(process.env.GRIDSMITH ?? 'build/release/gridsmith');
const DESKTOP = { viewport: { width: 1100, height: 700 } };
const FLAGS = [
  '--headless', '--disable-gpu', '--disable-quic', '--no-first-run',
  '--disable-background-networking', '--disable-component-update', '--disable-sync',
];

function findChromium() {
  const path = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
  assert.ok(path, 'chromium is not on the PATH');
  return path;
}

export class Harness {
  #folder = mkdtempSync(join(tmpdir(), 'gridsmith-page-'));
  #browser;
  /** One for each device, since a new tab costs more than a test. */
  #tabs = new Map();

  async start() {
    symlinkSync(resolve('samples'), join(this.#folder, 'samples'));
    // Playwright makes a fresh profile. Its own headless flag names a mode that Chromium has dropped.
    this.#browser = await chromium.launch({
      executablePath: findChromium(), headless: false, args: FLAGS, chromiumSandbox: process.getuid() !== 0,
    });
  }

  async stop() {
    await this.#browser?.close();
    rmSync(this.#folder, { recursive: true });
  }

  write(name, text) {
    writeFileSync(join(this.#folder, name), text);
  }

  run(words) {
    return execFileSync(PROGRAM, words, { cwd: this.#folder, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 });
  }

  solve(command) {
    return JSON.parse(this.run(['solve', ...command.split(' '), '--json']));
  }

  /** Passes what `show` writes to `use`, and fails on any console message, dialog or further request. */
  async show(command, use, { name = 'page.html', device = DESKTOP } = {}) {
    this.run(['show', ...command.split(' '), '-o', name]);
    const url = pathToFileURL(join(this.#folder, name)).href;
    if (!this.#tabs.has(device)) this.#tabs.set(device, await this.#browser.newPage({ ...device, offline: true }));
    const page = this.#tabs.get(device);
    const faults = [];
    const watchers = Object.entries({
      console: (message) => faults.push(message.text()),
      pageerror: (error) => faults.push(error.stack),
      dialog: (dialog) => faults.push(dialog.message()),
      request: (request) => request.url() === url || faults.push(request.url()),
    });
    for (const [event, watcher] of watchers) page.on(event, watcher);
    try {
      await page.emulateMedia({ colorScheme: 'light' });
      await page.mouse.move(0, 0);
      await page.goto(url);
      await use(page);
    } finally {
      for (const [event, watcher] of watchers) page.off(event, watcher);
      assert.deepEqual(faults, []);
    }
  }
}

/** Runs in the page: each cell's readout by its place, from a walk of the keyboard's cursor. */
export function readCells([rows, columns]) {
  const board = document.getElementById('board');
  const press = (key, times) => {
    for (let left = times; left > 0; --left) board.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  };
  const cells = {};
  board.focus();
  press('ArrowUp', rows);
  for (let row = 0; row < rows; ++row) {
    press('ArrowLeft', columns);
    for (let column = 0; column < columns; ++column) {
      const [place, meanings] = document.getElementById('readout').textContent.split(': ');
      cells[place] = meanings.split(', ');
      press('ArrowRight', 1);
    }
    press('ArrowDown', 1);
  }
  board.blur();
  return cells;
}

/** Runs in the page: the box around the canvas's pixels of a colour of the palette, and their count. */
export async function findColour(name) {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const board = document.getElementById('board');
  const copy = new OffscreenCanvas(board.width, board.height).getContext('2d');
  copy.drawImage(board, 0, 0);
  const pixels = new DataView(copy.getImageData(0, 0, board.width, board.height).data.buffer);
  const wanted = parseInt(`${document.documentElement.style.getPropertyValue(`--${name}`).slice(1)}ff`, 16);
  const { x, y } = board.getBoundingClientRect();
  const found = { count: 0, left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let index = 0; index < board.width * board.height; ++index) {
    if (pixels.getUint32(4 * index) !== wanted) continue;
    const across = x + (index % board.width) / devicePixelRatio;
    const down = y + Math.floor(index / board.width) / devicePixelRatio;
    found.count += 1;
    found.left = Math.min(found.left, across);
    found.right = Math.max(found.right, across);
    found.top = Math.min(found.top, down);
    found.bottom = down;
  }
  return found;
}
