import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Message } from '../core/language/message.ts';
import { causeOf, Failure, quietly } from '../core/util/errors.ts';
import { printable } from '../core/util/text.ts';
import { m } from './messages.en.ts';

const MEGABYTE = 2 ** 20;
const MOST_MEGABYTES = 16;
const MOST_MEGABYTES_INDENTED = 64;
const [SPACE, NEW_LINE] = [32, 10];

const tooLarge = (): Failure => new Failure(m.tooLarge({ megabytes: MOST_MEGABYTES }));

/** In a save, which ends with a new line, indentation does not count: laying a record out must not put it over. */
export function checkSize(bytes: Uint8Array): void {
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

const isUtf8 = (bytes: Uint8Array): boolean =>
  quietly(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes)) !== undefined;

/** A byte-order mark wins over the label. Released versions open UTF-16 and Windows-1252 without one, so these must too. */
export const decode = (bytes: Uint8Array): string =>
  legacyHookDecode(
    bytes,
    bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0 ? 'utf-16be' : isUtf8(bytes) ? 'utf-8' : 'windows-1252',
  );

/** Names the file in whatever goes wrong. What has no path, such as the standard input, is named by a message. */
export function opening<T>(path: string | Message, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Failure(m.cannotOpen({ path: typeof path === 'string' ? printable(path) : path, cause: causeOf(error) }));
  }
}
