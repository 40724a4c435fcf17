import { existsSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Match } from '../../core/match/match.ts';
import { causeOf, Failure, quietly } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { parseJson } from '../../records/parse-json.ts';
import { readRecord } from '../../records/read-record.ts';
import { ownRecordOf } from '../../records/record.ts';
import { m } from './messages.en.ts';
import { readText } from './record-file.ts';

/** `--save` may replace a record, or an empty file, and nothing else. */
export function checkSaveTarget(path: string): void {
  if (!existsSync(path)) return;
  const stats = statSync(path);
  if (stats.isFile() && stats.size === 0) return;
  try {
    readRecord(parseJson(readText(path)), new Map());
  } catch (error) {
    throw new Failure(m.willNotOverwrite({ path: printable(path), cause: causeOf(error) }));
  }
}

export const matchIn = (text: string): Match | undefined => quietly(() => readRecord(parseJson(text), new Map()));

const begins = (whole: readonly unknown[], start: readonly unknown[]): boolean =>
  isDeepStrictEqual(whole.slice(0, start.length), start);

/** Whether `other` is this same match, as it is now or as it was earlier. */
export function holdsAllOf(match: Match, other: Match | undefined): boolean {
  if (!other) return false;
  const [ours, theirs] = [ownRecordOf(match), ownRecordOf(other)];
  const sameSetup = isDeepStrictEqual([ours.game, ours.options, ours.seed], [theirs.game, theirs.options, theirs.seed]);
  return sameSetup && begins(ours.shuffles, theirs.shuffles) && begins(ours.moves, theirs.moves);
}
