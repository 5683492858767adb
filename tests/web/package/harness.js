// Installs the packed package in a folder outside the checkout, as a user would.

import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const NATIVE = resolve(process.env.GRIDSMITH ?? 'build/release/gridsmith');
const MOST_BYTES = 1 << 28;

export const VERSION = readFileSync('CMakeLists.txt', 'utf8').match(/project\(gridsmith\s+VERSION ([\d.]+)/)[1];
export const project = mkdtempSync(join(tmpdir(), 'gridsmith-npm-'));
process.on('exit', () => rmSync(project, { recursive: true }));

writeFileSync(join(project, 'package.json'), '{"private": true, "type": "module"}');
execFileSync('npm', ['install', '--offline', '--silent', '--no-audit', '--cache', join(project, 'cache'),
  resolve(`build/web/gridsmith-${VERSION}.tgz`)], { cwd: project });
mkdirSync(join(project, 'native'));
symlinkSync(NATIVE, join(project, 'native', 'gridsmith'));

/** The folders that hold a `gridsmith`. */
export const BIN = { native: join(project, 'native'), npm: join(project, 'node_modules', '.bin') };

/** Imports a module with this text, which finds the package by its name. */
export function importText(name, text) {
  writeFileSync(join(project, name), text);
  return import(pathToFileURL(join(project, name)));
}

export const exported = await importText('entry.js', 'export * from "gridsmith";');

/** What the native command gives, in the form of the module's `run`. */
export function native(words, input = '') {
  const { status, stdout, stderr } = spawnSync(NATIVE, words, { input, maxBuffer: MOST_BYTES });
  const messages = String(stderr).split('\n').slice(0, -1).map((line) => line.replace(/^gridsmith: /, ''));
  return { exitCode: status, output: stdout, messages };
}

/** Runs a script with one of the two commands, in a new folder that holds the samples. */
export function shell(bin, script) {
  const cwd = mkdtempSync(join(project, 'work-'));
  cpSync('samples', join(cwd, 'samples'), { recursive: true });
  cpSync('tests/release/1.0.0/stored', join(cwd, 'stored'), { recursive: true });
  const env = { ...process.env, PATH: [bin, dirname(process.execPath), process.env.PATH].join(delimiter) };
  const { status, stdout, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', script],
    { cwd, env, encoding: 'utf8', maxBuffer: MOST_BYTES, timeout: 120_000 });
  return { status, stdout, stderr };
}
