// The installed module in a page and in a worker, with no bundler.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, test } from 'node:test';
import { BROWSER_NAMES, findProgram, launch } from '../../view/browser/harness.js';
import { native, project } from './harness.js';

const MODULE = '/node_modules/gridsmith/browser.js';
const TEXTS = {
  '/index.html': `<!doctype html><script type="importmap">{"imports": {"gridsmith": "${MODULE}"}}</script>
    <script type="module">import { load } from "gridsmith"; window.loading = load();</script>`,
  '/worker.js': `import { load } from "${MODULE}";
    postMessage((await load()).flip.solve([[1, 1]], { distance: 1, fewest: true }).count);`,
};
const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };
const JOBS = [
  ['knight --family survivor --time 20000', 'knight'],
  ['flip --family solvable --size 19 --distance 1', 'flip --fewest'],
  ['flip --family solvable --size 70 --distance 2 --states 6', 'flip --states 6'],
  ['even --size 60', 'even --fewest'],
  ['even --size 3', 'flip'],
];

const server = createServer(({ url }, response) => {
  const path = join(project, new URL(url, 'http://host').pathname);
  const body = TEXTS[url] ?? (existsSync(path) ? readFileSync(path) : undefined);
  response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(url)] ?? 'application/octet-stream' }).end(body);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
after(() => server.close());

for (const name of BROWSER_NAMES) {
  test(`the module in ${name}`, { skip: !findProgram(name) && `${name} is not installed` }, async (context) => {
    const browser = await launch(name);
    context.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
    const run = (words, input) => page.evaluate(async (pageWords, pageInput) => {
      const outcome = (await window.loading).run(pageWords, { input: pageInput });
      return { ...outcome, output: new TextDecoder().decode(outcome.output) };
    }, words, input);
    const agree = async (line, input = '') => {
      const expected = native(line.split(' '), input);
      assert.deepEqual(await run(line.split(' '), input), { ...expected, output: String(expected.output) });
      return String(expected.output);
    };
    for (const [recipe, question] of JOBS) await agree(`solve ${question}`, await agree(`gen ${recipe} --seed 1`));

    assert.equal(await page.evaluate(() => new Promise((onmessage, onerror) => {
      Object.assign(new Worker('/worker.js', { type: 'module' }), { onmessage, onerror });
    }).then(({ data }) => data)), 1);
  });
}
