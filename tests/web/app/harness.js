// Opens a copy of the app from a scratch folder, in which the native command runs too.

import { copyFileSync } from 'node:fs';
import { DESKTOP, Harness } from '../../view/browser/harness.js';
import { User } from './user.js';

export const APP = 'build/web/index.html';

export class AppHarness extends Harness {
  async start() {
    await super.start();
    copyFileSync(APP, this.path('index.html'));
  }

  readerOf(page, device) {
    return new User(page, device);
  }

  /** Passes a user of the app to `use`, once the first problem has its outcome. */
  async visit(url, use, device) {
    let tab;
    try {
      await super.visit(url, async (user) => {
        tab = user.page;
        await user.settle();
        await use(user);
      }, device);
    } finally {
      // This ends the workers, and makes the next address load the page anew.
      await tab?.goto('about:blank');
    }
  }

  app(use, { link = '', device = DESKTOP, name = 'index.html' } = {}) {
    return this.visit(this.addressOf(name) + (link && `#${link}`), use, device);
  }

  /** What `solve` prints for a board with this text. */
  answer(puzzle, text, options = '', name = 'board.in') {
    this.write(name, text);
    return this.run(['solve', puzzle, name, ...options.split(' ').filter(Boolean)]);
  }
}
