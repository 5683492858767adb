// Keeps the address and the tab's history in step with the app's own history, which is the one that counts. A tab
// holds only some 50 entries, so an entry says no more than where it stands: Back is an undo, and Forward a redo.

import { effect } from '@preact/signals';
import { bookmarkOfQuery, queryOf, readLink, writeLink } from '../model/link';
import type { Bookmark, Problem } from '../model/problem';
import { closeDialog, dialog } from './dialog';
import { bookmark, canRedo, canUndo, go, neighbours, redo, startFrom, steps, undo } from './history';
import { messageOf, warn } from './notice';

/** Firefox refuses an address of 2^20 characters. A longer link is kept in the history entry alone. */
const LONGEST_LINK = 1_000_000;
const TOO_LONG = 'too-large-for-a-link';
/** Safari refuses more than 100 changes of the address in 10 seconds. */
const MILLISECONDS_BETWEEN_WRITES = 110;
const STORAGE_KEY = 'gridsmith-history-1';
/** Browsers give a tab's storage about 5 million. */
const MOST_STORED_CHARACTERS = 2_000_000;

interface Entry {
  position: number;
  link?: string;
}

/** The history over a reload, as queries. The address may have been a moment behind. */
interface Stored {
  address: string;
  position?: number;
  present: string;
  past: string[];
  future: string[];
}

let position = 0;
let written: Bookmark | undefined;
let isWriting = false;
/** What the next write must add an entry for. A dialog gets one so that Back closes it. */
let owed: 'step' | 'dialog' | null = null;
/** Whether the present entry was added for a dialog, and so can serve the next step. */
let isSpare = false;
/** Whether a reload has lost steps, so that the tab's entries know more than the app does. */
let hasLostSteps = false;

function entry(): Entry | null {
  return history.state as Entry | null;
}

function write(link: string): void {
  const fits = link.length <= LONGEST_LINK;
  const adds = owed !== null && !isSpare;
  const next: Entry = { position: position + Number(adds), link: fits ? undefined : link };
  history[adds ? 'pushState' : 'replaceState'](next, '', `#${fits ? link : TOO_LONG}`);
  position = entry()?.position ?? position;
  if (owed) isSpare = owed === 'dialog';
  owed = null;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((done) => setTimeout(done, milliseconds));
}

async function catchUp(): Promise<void> {
  if (isWriting) return;
  isWriting = true;
  // The change is drawn first.
  await pause(0);
  while (written !== bookmark.peek() || owed) {
    const wanted = bookmark.peek();
    try {
      const link = await writeLink(wanted);
      if (wanted === bookmark.peek()) write(link);
    } catch {
      owed = null;
      warn('The browser would not put this board in the address. Save it before you leave.');
    }
    written = wanted;
    await pause(MILLISECONDS_BETWEEN_WRITES);
  }
  isWriting = false;
}

/** A link that cannot be opened stays in the address, to be mended. */
function openAddress(open: (linked: Bookmark) => void): void {
  const link = entry()?.link ?? location.hash.slice(1);
  try {
    if (link === TOO_LONG) throw new Error('its board was too large for a link, and must be sent as a file');
    if (link !== '') open(readLink(link));
  } catch (error) {
    warn(`This link cannot be opened: ${messageOf(error)}.`);
  }
  written = bookmark.value;
}

function travel(): void {
  const reached = entry();
  const distance = reached ? reached.position - position : 1;
  position += distance;
  if (!reached) {
    history.replaceState({ position } satisfies Entry, '');
    openAddress(go);
  } else if (dialog.value) {
    written = undefined;
  } else if (hasLostSteps && !(distance < 0 ? canUndo : canRedo).value) {
    openAddress(startFrom);
  } else {
    for (let left = Math.abs(distance); left > 0; --left) (distance < 0 ? undo : redo)();
  }
  owed = null;
  isSpare = false;
  closeDialog();
  void catchUp();
}

function store(): void {
  const present = queryOf(bookmark.value);
  let room = MOST_STORED_CHARACTERS - present.length;
  const nearest = (problems: Problem[]): string[] => problems.flatMap((problem) => {
    const query = room > 0 ? queryOf({ problem }) : '';
    room -= query.length;
    return room > 0 ? [query] : [];
  });
  const { past, future } = neighbours();
  const stored: Stored = { address: location.hash, position, present, past: nearest(past), future: nearest(future) };
  try {
    sessionStorage.removeItem(STORAGE_KEY);
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(stored));
  } catch {
    // The address still holds the present problem.
  }
}

function isReload(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

function restore(): boolean {
  try {
    const stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '') as Stored;
    const { address, present, past, future } = stored;
    // The page may write one more address while a reload begins. That still goes to the old one, and loses its entry.
    if (address !== location.hash && !isReload()) return false;
    position = entry()?.position ?? stored.position ?? 0;
    const problemsOf = (queries: string[]): Problem[] => queries.map((query) => bookmarkOfQuery(query).problem);
    startFrom(bookmarkOfQuery(present), problemsOf(past), problemsOf(future));
    hasLostSteps = past.length + future.length === 0;
    return true;
  } catch {
    return false;
  }
}

/** Null if the problem is too large for one. */
export async function shareableAddress(): Promise<string | null> {
  const link = await writeLink(bookmark.value);
  return link.length > LONGEST_LINK ? null : `${location.href.split('#')[0]}#${link}`;
}

export function watchAddress(): void {
  const isReturn = entry() !== null || isReload();
  position = entry()?.position ?? 0;
  hasLostSteps = isReturn;
  if (!isReturn || !restore()) openAddress(startFrom);
  history.replaceState({ ...entry(), position } satisfies Entry, '');
  addEventListener('popstate', travel);
  // A phone may discard a hidden tab with no further event.
  addEventListener('visibilitychange', store);
  addEventListener('pagehide', store);
  let seen = steps.value;
  effect(() => {
    if (steps.value > seen) owed = 'step';
    else if (dialog.value) owed ??= 'dialog';
    seen = steps.value;
    void [bookmark.value, dialog.value];
    void catchUp();
  });
}
