// starter.js INPUT COMMAND...: prints how many times a second Node can start the command on that input.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const [path, name, ...words] = process.argv.slice(2);
const input = readFileSync(path);
const start = performance.now();
let starts = 0;
for (; performance.now() - start < 1000; ++starts) spawnSync(name, words, { input });
console.log(starts / (performance.now() - start) * 1000);
