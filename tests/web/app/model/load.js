import { execFileSync } from 'node:child_process';

/** The exports of these files of web/app/model, which Node cannot run as they are. */
export function loadModel(...names) {
  const input = names.map((name) => `export * from './web/app/model/${name}';`).join('\n');
  const bundle = execFileSync('esbuild', ['--bundle', '--format=esm', '--platform=node'], { input });
  return import(`data:text/javascript;base64,${bundle.toString('base64')}`);
}
