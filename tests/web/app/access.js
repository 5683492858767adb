// The app as one file, and for those who use no mouse or no screen. Every test of the app also fails on any request.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { it } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, PHONE } from '../../view/browser/harness.js';
import { APP } from './harness.js';

const CORNER = 'v=1&puzzle=flip&board=1,1,0/1,0,0/0,0,0&end=1';

async function tabTo(user, name) {
  for (let tabs = 0; !await user.control(name, (control) => control.matches(':focus')); ++tabs) {
    assert.ok(tabs < 60, `Tab never reaches ${name}`);
    await user.keys('Tab');
  }
}

/** What axe finds wrong, and whether the page is wider than the screen. */
function audit(user) {
  return user.page.evaluate(async () => {
    const scope = document.querySelector('dialog') ?? document;
    const { violations } = await window.axe.run(scope, { preload: false, resultTypes: ['violations'] });
    const overflow = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
    return [...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`), ...overflow];
  });
}

function fileTests(harness) {
  it('is under 3 MB', () => assert.ok(statSync(APP).size < 3_000_000));

  it('asks a host for nothing but itself, and works once the host is gone', async () => {
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(200, { 'content-type': 'text/html', 'connection': 'close' }).end(readFileSync(APP));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    try {
      await harness.visit(`http://127.0.0.1:${server.address().port}/any/name`, async (user) => {
        server.close();
        await user.tap('0,0', '0,1', '1,0');
        assert.deepEqual(await user.placesThatAre([5, 5], 'to press'), ['0,0']);
      });
    } finally {
      server.close();
    }
    assert.deepEqual(asked, ['/any/name']);
  });
}

function keyboardTests(harness) {
  it('is used by the keyboard alone', () => harness.app(async (user) => {
    await tabTo(user, 'Skip to the board');
    await user.keys('Enter');
    for (const moves of [[], ['ArrowRight'], ['ArrowDown', 'ArrowLeft']]) {
      await user.changing(() => user.keys(...moves, 'Enter'));
    }
    assert.equal(await user.text('readout'), '1,0: lit');
    assert.match(await user.text('outcome'), /1 press/);
    await user.page.keyboard.down('Control');
    await user.changing(() => user.keys('z'));
    await user.page.keyboard.up('Control');
    assert.match(await user.link(), /board=1,1,0,0,0\/0,/);
    await user.control('Skip to the board', (button) => button.focus());
    await tabTo(user, 'Open');
    await user.keys('Enter');
    await user.sees('dialog h2', /^Open a board/);
    await user.keys('Escape');
    await user.eventually(async () => !await user.has('dialog'));
    assert.ok(await user.control('Open', (button) => button.matches(':focus')));
    await tabTo(user, 'Rows');
    await user.changing(() => user.keys('ArrowUp'));
    await tabTo(user, '2 up, 2 left');
    await user.changing(() => user.keys('ArrowRight', 'Enter'));
    assert.match(await user.link(), /pattern=01000\/00100\/01110\/00100\/00000&board=([01,]+\/){5}[01,]+&/);
  }));
}

function labelTests(harness) {
  for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    it(`has labels and contrast, and fits a ${size}`, () => harness.app(async (user) => {
      await user.page.evaluate(axe.source);
      if (device === PHONE) await user.press('Size and rules');
      assert.deepEqual(await audit(user), []);
      for (const opener of device === PHONE ? ['Game', 'Open', 'Play'] : ['Check', 'Save', 'Share', 'Help']) {
        await user.press(opener);
        assert.ok(await user.has('dialog'));
        assert.deepEqual(await audit(user), [], opener);
        await user.press('Close');
      }
    }, { device, link: CORNER }));
  }

  // Firefox's driver cannot switch the scheme.
  if (harness.name !== 'chromium') return;
  it('turns dark with its contrast kept', () => harness.app(async (user) => {
    await user.page.evaluate(axe.source);
    await user.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    try {
      const paper = () => user.on('viewer', (viewer) =>
        [document.documentElement, viewer.getRootNode().host].map((part) => getComputedStyle(part).backgroundColor));
      await user.eventually(async () => (await paper()).every((colour) => colour === 'rgb(18, 22, 29)'));
      assert.deepEqual(await audit(user), []);
    } finally {
      await user.page.emulateMediaFeatures([]);
    }
  }, { link: CORNER }));
}

export const accessTests = [fileTests, keyboardTests, labelTests];
