// Uses the app by its labels, as a person would. The board itself is read as in a page of `show`.

import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { Reader } from '../../view/browser/reader.js';

/** Only a bound on a test that has already failed. */
const MOST_POLLS = 1500;
const MILLISECONDS_BETWEEN_POLLS = 40;

/** Runs in the page: the control that is in sight, and in the dialog if one is open, whose name starts so. */
function findControl(name) {
  const scope = document.querySelector('dialog') ?? document;
  const nameOf = (control) => control.ariaLabel ?? (control.labels?.[0] ?? control).textContent.trim();
  const controls = [...scope.querySelectorAll('button, input, select, summary, [role=textbox]')]
    .filter((control) => control.checkVisibility());
  const found = controls.find((control) => nameOf(control) === name) ??
    controls.find((control) => nameOf(control).startsWith(name));
  if (!found) throw new Error(`no control is named "${name}"`);
  return found;
}

/** Runs in the page: a point of the cell, found by moving a pointer over the board until the readout names it. */
function findCell(board, place) {
  board.scrollIntoView({ block: 'nearest' });
  const { left, top, right, bottom } = board.getBoundingClientRect();
  const isOver = (clientX, clientY) => {
    board.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
    return board.getRootNode().getElementById('readout').textContent.startsWith(`${place}:`);
  };
  for (const step of [24, 8]) {
    for (let y = top; y < bottom; y += step) {
      for (let x = left; x < right; x += step) if (isOver(x, y) && isOver(x + 6, y + 6)) return [x + 3, y + 3];
    }
  }
  throw new Error(`${place} is not in sight`);
}

/** Runs in the page. Firefox gives a scripted ClipboardEvent no data, so the event is a plain one. */
function transfer(type, { text, files = [] }) {
  const data = new DataTransfer();
  for (const [name, bytes] of files) data.items.add(new File([Uint8Array.from(bytes)], name));
  if (text) data.setData('text/plain', text);
  const event = new Event(type, { bubbles: true, cancelable: true });
  const target = document.querySelector(type === 'paste' ? '.cm-content' : 'dialog') ?? document.body;
  target.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
}

/** Runs in the page: keeps the next download, which then goes nowhere. */
function catchDownload() {
  const { createObjectURL } = URL;
  let blob;
  window.saved = null;
  URL.createObjectURL = (given) => createObjectURL((blob = given));
  HTMLAnchorElement.prototype.click = async function keep() {
    window.saved = { name: this.download, bytes: [...new Uint8Array(await blob.arrayBuffer())] };
  };
}

export class User extends Reader {
  constructor(page, device) {
    super(page, device, '#viewer > div');
  }

  /** Gives the first result of `read` that is true, or that matches the pattern. */
  async eventually(read, pattern) {
    for (let polls = 0; ; ++polls) {
      const value = await read();
      if (pattern ? pattern.test(value) : value) return value;
      assert.ok(polls < MOST_POLLS, `${read} is still ${JSON.stringify(value)}, not ${pattern ?? 'true'}`);
      await pause(MILLISECONDS_BETWEEN_POLLS);
    }
  }

  /** The text of all that the selector finds, outside the viewer. */
  read(selector) {
    return this.page.evaluate((wanted) =>
      [...document.querySelectorAll(wanted)].map((element) => element.textContent).join('\n'), selector);
  }

  sees(selector, pattern = /./) {
    return this.eventually(() => this.read(selector), pattern);
  }

  has(selector) {
    return this.page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
  }

  /** Waits until the present problem has an answer, or a reason for having none. */
  settle() {
    return this.eventually(() => this.has('#work[aria-busy=false]:not([data-status=solving])'));
  }

  /** The app writes the address on a timer, which has run by the time that a longer one does. */
  link() {
    return this.page.evaluate(() => new Promise((done) => setTimeout(() => done(location.hash.slice(1)), 115)));
  }

  /** Waits for `act` to change the address, and then for the answer. */
  async changing(act) {
    const before = await this.link();
    await act();
    await this.eventually(async () => (await this.link()) !== before);
    await this.settle();
  }

  follow(link) {
    return this.changing(() => this.page.evaluate((fragment) => (location.hash = fragment), link));
  }

  control(name, use, ...values) {
    return this.page.evaluate(`(${use})((${findControl})(${JSON.stringify(name)}), ...${JSON.stringify(values)})`);
  }

  async press(name) {
    await this.touch(...await this.control(name, (control) => {
      control.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = control.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }));
  }

  /** The settings have a Target too. */
  async takeTool(name) {
    await this.page.evaluate((wanted) =>
      [...document.querySelectorAll('.tools label')].find((tool) => tool.textContent === wanted).click(), name);
    await this.settle();
  }

  async type(name, text) {
    await this.control(name, (input) => {
      input.focus();
      input.select();
    });
    await this.page.keyboard.type(String(text));
  }

  enter(name, text) {
    return this.type(name, `${text}\n`);
  }

  choose(name, option) {
    return this.control(name, (select, text) => {
      select.selectedIndex = [...select.options].findIndex(({ label }) => label === text);
      select.dispatchEvent(new Event('change'));
    }, option);
  }

  pointOf(place) {
    return this.on('board', findCell, place);
  }

  /** Waits for the answer after each. */
  async tap(...places) {
    for (const place of places) {
      await this.touch(...await this.pointOf(place));
      await this.settle();
    }
  }

  async holdingControl(...keys) {
    await this.page.keyboard.down('Control');
    await this.keys(...keys);
    await this.page.keyboard.up('Control');
  }

  async travel(distance) {
    await this.page.evaluate((by) => new Promise((done) => {
      addEventListener('popstate', () => done(), { once: true });
      history.go(by);
    }), distance);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** The board that the address holds. */
  async board() {
    return new URLSearchParams(await this.link()).get('board');
  }

  paste(text) {
    return this.page.evaluate(transfer, 'paste', { text });
  }

  drop(name, contents) {
    return this.dropAll({ [name]: contents });
  }

  dropAll(named) {
    const files = Object.entries(named).map(([name, contents]) => [name, [...Buffer.from(contents)]]);
    return this.page.evaluate(transfer, 'drop', { files });
  }

  /** The file that this offer of the Save dialog makes. */
  async save(offer) {
    await this.page.evaluate(catchDownload);
    await this.press('Save');
    await this.sees('.offers', new RegExp(offer));
    await this.press(offer);
    const { name, bytes } = await this.eventually(() => this.page.evaluate(() => window.saved));
    await this.press('Close');
    return { name, contents: Buffer.from(bytes) };
  }

  /** The answer as text, which the page writes only once it is asked for. */
  async answer() {
    await this.settle();
    if (!await this.has('.answer-text[open]')) await this.press('The answer as text');
    return this.sees('.answer-text pre');
  }

  async giveOutput(output) {
    await this.press(await this.has('.activity') ? 'Change it' : 'Check');
    await this.drop('my.out', output);
    await this.eventually(async () => (await this.read('.cm-line')).trim() === output.replaceAll('\r', '').trim());
    await this.changing(() => this.press('Check it'));
  }
}
