import { readFileSync, statSync } from 'node:fs';
import type { Message } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { causeOf, Failure } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { parseJson } from '../../records/parse-json.ts';
import { readRecord } from '../../records/read-record.ts';
import { type Opened, readRecordText } from '../../records/read-text.ts';
import { decode } from '../../records/file-text.ts';
import { m } from './messages.en.ts';

const MEGABYTE = 2 ** 20;
const MOST_MEGABYTES = 16;
const MOST_MEGABYTES_INDENTED = 64;
const [SPACE, NEW_LINE] = Buffer.from(' \n');

const tooLarge = (): Failure => new Failure(m.tooLarge({ megabytes: MOST_MEGABYTES }));

/** In a save, which ends with a new line, indentation does not count: laying a record out must not put it over. */
export function checkSize(bytes: Buffer): void {
  if (bytes.length <= MOST_MEGABYTES * MEGABYTE) return;
  if (bytes.at(-1) !== NEW_LINE) throw tooLarge();
  let [size, indenting] = [0, false];
  for (let index = 0; index < bytes.length; index++) {
    indenting = bytes[index] === NEW_LINE || (indenting && bytes[index] === SPACE);
    if (!indenting) size++;
  }
  if (size > MOST_MEGABYTES * MEGABYTE || bytes.length > MOST_MEGABYTES_INDENTED * MEGABYTE) throw tooLarge();
}

/** What can be told before the bytes are read. */
export function checkFileSize(size: number): void {
  if (size > MOST_MEGABYTES_INDENTED * MEGABYTE) throw tooLarge();
}

export function readText(path: string): string {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Failure(m.isAFolder);
  // A device or pipe has no size to check, and may never end.
  if (!stats.isFile()) throw new Failure(m.notAnOrdinaryFile);
  checkFileSize(stats.size);
  const bytes = readFileSync(path);
  checkSize(bytes);
  return decode(bytes);
}

/** Names the file in whatever goes wrong. What has no path, such as the standard input, is named by a message. */
export function opening<T>(path: string | Message, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Failure(m.cannotOpen({ path: typeof path === 'string' ? printable(path) : path, cause: causeOf(error) }));
  }
}

/** Opens a record, and never changes the file. */
export const openFile = (path: string): Opened => opening(path, () => readRecordText(readText(path)));

/** Quicker, for a match that will not be saved again: keys that are not ours are left out. */
export const loadMatch = (path: string): Match => opening(path, () => readRecord(parseJson(readText(path)), new Map()));
