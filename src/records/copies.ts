import type { Match } from '../core/match/match.ts';
import { freshSeed } from '../core/tiles/shuffle.ts';
import { quietly } from '../core/util/errors.ts';
import { isSameJson } from '../core/util/same-json.ts';
import { parseJson } from './parse-json.ts';
import { readRecord } from './read-record.ts';
import { ownRecordOf } from './record.ts';

export function freshId(now: Date): string {
  return `${now.toISOString().slice(0, 10).replaceAll('-', '')}-${freshSeed()}${freshSeed().slice(0, 2)}`;
}

/** Gives a match the id that all its copies share, and its start, unless it has them. */
export function identify({ notes }: Match, now = new Date()): string {
  notes.startedAt ??= now.toISOString();
  notes.id ||= freshId(now);
  return notes.id;
}

export const matchIn = (text: string): Match | undefined => quietly(() => readRecord(parseJson(text), new Map()));

const begins = (whole: readonly unknown[], start: readonly unknown[]): boolean =>
  isSameJson(whole.slice(0, start.length), start);

const setupOf = ({ game, options, seed }: Match): unknown => [game.id, options, seed];

/** Whether `other` is this same match, as it is now or as it was earlier. */
export function holdsAllOf(match: Match, other: Match | undefined): boolean {
  if (!other || !isSameJson(setupOf(match), setupOf(other))) return false;
  const [ours, theirs] = [ownRecordOf(match), ownRecordOf(other)];
  return begins(ours.shuffles, theirs.shuffles) && begins(ours.moves, theirs.moves);
}
