// Drives build/web/index.html in every browser, or in the one that GRIDSMITH_BROWSER names.

import { after, before, describe } from 'node:test';
import { BROWSER_NAMES, findProgram } from '../../view/browser/harness.js';
import { accessTests } from './access.js';
import { editingTests } from './editing.js';
import { fileTests } from './files.js';
import { AppHarness } from './harness.js';
import { gameTests } from './games.js';
import { historyTests } from './history.js';
import { linkTests } from './links.js';
import { touchTests } from './touch.js';
import { viewTests } from './views.js';
import { walkTests } from './walk.js';
import { workerTests } from './workers.js';

const TESTS = [
  editingTests, gameTests, touchTests, historyTests, walkTests, viewTests, fileTests, linkTests, workerTests,
  accessTests,
].flat();

for (const name of process.env.GRIDSMITH_BROWSER?.split(',') ?? BROWSER_NAMES) {
  describe(`the app, in ${name}`, { skip: !findProgram(name) && `${name} is not installed` }, () => {
    const harness = new AppHarness(name);
    before(() => harness.start());
    after(() => harness.stop());
    for (const tests of TESTS) tests(harness);
  });
}
