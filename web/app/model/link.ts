// The part of the address after "#". Links are stored data: a change to what a field means needs a new version.

import { Inflate, deflate, deflateSync, strFromU8, strToU8 } from 'fflate';
import { fieldsOf, bookmarkOf } from './fields';
import type { Bookmark } from './problem';

const VERSION = '1';
/** A longer link is compressed. */
const LONGEST_PLAIN = 1500;
/** A longer one is compressed in a worker, so that the page stays quick. */
const LONGEST_QUICK = 20_000;
const MOST_UNPACKED_BYTES = 32 << 20;

async function pack(query: string): Promise<string> {
  const bytes = strToU8(query);
  const packed = query.length <= LONGEST_QUICK ? deflateSync(bytes, { level: 1 })
    : await new Promise<Uint8Array>((resolve, reject) => {
      deflate(bytes, { level: 1, consume: true }, (error, result) => (error ? reject(error) : resolve(result)));
    });
  const base64 = btoa(strFromU8(packed, true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Takes a little at a time, since a short link can unpack to a thousand times its length. */
function unpack(packed: string): string {
  const slice = 4096;
  const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
  let query = '';
  const inflater = new Inflate((chunk) => (query += new TextDecoder().decode(chunk)));
  for (let start = 0; start < bytes.length && query.length <= MOST_UNPACKED_BYTES; start += slice) {
    inflater.push(bytes.subarray(start, start + slice), start + slice >= bytes.length);
  }
  if (query.length > MOST_UNPACKED_BYTES) throw new RangeError('too long');
  return query;
}

/** Commas and slashes need no escape in a fragment, and a board reads better without. */
function escaped(value: string): string {
  return /^[\w,/]*$/.test(value) ? value : new URLSearchParams({ '': value }).toString().slice(1);
}

/** The same text for the same problem and view, and for no other. */
export function queryOf(bookmark: Bookmark): string {
  return Object.entries(fieldsOf(bookmark)).map(([name, value]) => `${name}=${escaped(value)}`).join('&');
}

export function bookmarkOfQuery(query: string): Bookmark {
  const fields = new URLSearchParams(query);
  if (!fields.has('end')) throw new Error('it is cut short');
  return bookmarkOf(Object.fromEntries(fields));
}

export async function writeLink(bookmark: Bookmark): Promise<string> {
  const query = queryOf(bookmark);
  return `v=${VERSION}&${query.length > LONGEST_PLAIN ? `z=${await pack(query)}` : query}`;
}

/** Throws an error whose message completes "This link cannot be opened:". */
export function readLink(link: string): Bookmark {
  const fields = new URLSearchParams(link);
  const version = fields.get('v');
  if (version !== VERSION) {
    throw new Error(Number(version) > Number(VERSION) ? 'a newer gridsmith made it' : 'it has no version');
  }
  const packed = fields.get('z');
  let query = link;
  try {
    if (packed !== null) query = unpack(packed);
  } catch (error) {
    throw new Error('it is cut short, damaged or too long', { cause: error });
  }
  return bookmarkOfQuery(query);
}

/** The link in a text that is a whole address, or the part of one from "#" on. */
export function linkIn(text: string): string | undefined {
  return /^\s*(?:[^\s#]*#)?(v=\d+&\S*)\s*$/.exec(text)?.[1];
}
