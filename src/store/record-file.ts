import { readFileSync, type Stats, statSync } from 'node:fs';
import type { Match } from '../match/match.ts';
import { readRecord } from '../match/read-record.ts';
import { causeOf, Failure } from '../util/errors.ts';
import { printable } from '../util/text.ts';

const MOST_MEGABYTES = 16;

function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** Drops a byte-order mark. Bytes that are not UTF-8 are taken to be from an older Windows editor. */
function decode(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function parseJson(text: string): unknown {
  if (text === '') throw new Failure('it is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.startsWith('{')) throw new Failure('it is not a match record, which is one JSON object');
    const complaint = causeOf(error);
    const position = Number(/at position (\d+)/.exec(complaint)?.[1] ?? Number.NaN);
    if (position >= text.length || complaint.includes('end of JSON')) {
      throw new Failure('it is cut off: the JSON ends before it is complete');
    }
    if (complaint.includes('after JSON') && text[position] === '{') {
      throw new Failure('it holds more than one record; give each a file of its own');
    }
    const line = Number.isNaN(position) ? '' : ` on line ${text.slice(0, position).split('\n').length}`;
    throw new Failure(`it is not valid JSON${line}: ${printable(complaint.replace(/ in JSON at .*/s, ''))}`);
  }
}

function checkFile(stats: Stats): void {
  if (stats.isDirectory()) throw new Failure('it is a folder');
  // A device or pipe has no size to check, and may never end.
  if (!stats.isFile()) throw new Failure('it is not an ordinary file');
  if (stats.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Failure(`it is over the limit of ${MOST_MEGABYTES} MB, far too large to be a match`);
  }
}

function readJson(path: string): unknown {
  checkFile(statSync(path));
  return parseJson(decode(readFileSync(path)).trim());
}

/** Opens a record, and never changes the file. */
export function loadMatch(path: string): Match {
  try {
    return readRecord(readJson(path));
  } catch (error) {
    throw new Failure(`cannot open ${printable(path)}: ${causeOf(error)}`, { cause: error });
  }
}

/** A quick look that plays no moves. A file that cannot be read shows nothing. */
export function glanceAt(path: string): { readonly id?: unknown; readonly result?: unknown } {
  try {
    return Object(readJson(path));
  } catch {
    return {};
  }
}
