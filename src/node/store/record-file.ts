import { readFileSync, statSync } from 'node:fs';
import type { Match } from '../../core/match/match.ts';
import { Failure } from '../../core/util/errors.ts';
import { checkFileSize, checkSize, decode, opening } from '../../records/file-text.ts';
import { parseJson } from '../../records/parse-json.ts';
import { readRecord } from '../../records/read-record.ts';
import { type Opened, readRecordText } from '../../records/read-text.ts';
import { m } from './messages.en.ts';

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

/** Opens a record, and never changes the file. */
export const openFile = (path: string): Opened => opening(path, () => readRecordText(readText(path)));

/** Quicker, for a match that will not be saved again: keys that are not ours are left out. */
export const loadMatch = (path: string): Match => opening(path, () => readRecord(parseJson(readText(path)), new Map()));
