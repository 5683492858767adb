// Files and the clipboard, both ways.

import type { Contents } from '../../engine/memory_host';
import type { Bookmark, Puzzle } from '../model/problem';
import { type Source, readSource } from '../solver/reading';
import { dialog } from './dialog';
import { go, latestOf, problem } from './history';
import { messageOf, sentence, tell, warn } from './notice';

const MOST_FILE_MEBIBYTES = 24;

/** Text if it is UTF-8. Other bytes are left for the solver to read or to explain. */
export async function contentsOf(file: File): Promise<Contents> {
  if (file.size > MOST_FILE_MEBIBYTES << 20) {
    throw new Error(`the app reads files of at most ${MOST_FILE_MEBIBYTES} MiB; the gridsmith command reads any`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    const isBinary = text.startsWith('P4') || text.includes('\0');
    return isBinary ? bytes : text;
  } catch {
    return bytes;
  }
}

/** The name or the first words may say which puzzle to try. A spreadsheet copies its cells with tabs between them. */
export function sourceOf(contents: Contents, name = '', puzzle = problem.value.puzzle): Source {
  const start = typeof contents === 'string' ? contents.slice(0, 200) : '';
  const named = /(?:solve|puzzle)\W+(flip|knight|even)\b/.exec(start) ??
    /(?<![a-z])(flip|knight|even)(?![a-z])/.exec(name.toLowerCase());
  const extension = /\.[a-z]{1,5}$/i.exec(name)?.[0] ?? (/^\d+\t/m.test(start) ? '.tsv' : '');
  return { puzzle: named?.[1] as Puzzle | undefined ?? puzzle, contents, extension, options: {}, target: '' };
}

/** One file, or a board and its target, as release 1.1.0 saved them. */
export async function sourceOfFiles(files: File[], puzzle?: Puzzle): Promise<Source> {
  const target = files.length > 1 ? files.find(({ name }) => /target/i.test(name)) : undefined;
  const [board, ...others] = files.filter((file) => file !== target);
  if (others.length > 0) throw new Error('open one board at a time');
  return { ...sourceOf(await contentsOf(board), board.name, puzzle), target: await target?.text() ?? '' };
}

/** Whether the fewest is wanted is the reader's choice, not the file's. */
export function openProblem({ problem: read, check, playing }: Bookmark): void {
  const before = latestOf(read.puzzle);
  const fewest = before.puzzle === 'knight' || before.fewest;
  go({ problem: read.puzzle === 'knight' ? read : { ...read, fewest: fewest && read.fewest }, check, playing });
}

let taking = new AbortController();

/** Opens a board at once if nothing needs saying about it, and otherwise shows it with the reader's remarks. */
export async function takeBoard(given: File[] | string): Promise<void> {
  taking.abort();
  const { signal } = (taking = new AbortController());
  try {
    const source = typeof given === 'string' ? sourceOf(given) : await sourceOfFiles(given);
    const reading = await readSource(source, latestOf(source.puzzle), { signal }).catch(() => null);
    if (signal.aborted) return;
    if (reading?.bookmarks.length !== 1 || reading.remarks.length > 0) {
      dialog.value = { name: 'open', source };
      return;
    }
    openProblem(reading.bookmarks[0]);
    tell(typeof given === 'string' ? 'Pasted the board.' : `Opened ${given.map(({ name }) => name).join(' and ')}.`);
  } catch (error) {
    warn(sentence(messageOf(error)));
  }
}

export function download(name: string, contents: Blob | string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function pngOf(svg: string): Promise<Blob> {
  const longestSide = 4000;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(2, longestSide / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(done);
  } catch {
    warn('The browser does not let this page use the clipboard. Select the text, and copy it yourself.');
  }
}
