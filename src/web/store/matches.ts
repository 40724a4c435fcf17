import { dailyOf } from '../../coach/daily/daily.ts';
import { type SavedMatch, summaryOf } from '../../coach/summary.ts';
import type { Match } from '../../core/match/match.ts';
import { Failure } from '../../core/util/errors.ts';
import { identify, matchIn } from '../../records/copies.ts';
import { readRecordText } from '../../records/read-text.ts';
import { recordText } from '../../records/record-text.ts';
import { database, type Writing, write } from './database.ts';
import { m } from './messages.en.ts';

const DAY_MS = 86_400_000;

/** The latest first. */
export async function savedMatches(): Promise<SavedMatch[]> {
  return (await (await database()).getAll('summaries')).sort((a, b) => b.savedAt - a.savedAt);
}

export async function storedText(key: string): Promise<string> {
  const text = await (await database()).get('records', key);
  if (text === undefined) throw new Failure(m.noSuchMatch);
  return text;
}

export const storedMatch = async (key: string): Promise<Match> => readRecordText(await storedText(key)).match;

export async function putMatch(
  writing: Writing,
  key: string,
  match: Match,
  text = recordText(match),
  savedAt = Date.now(),
): Promise<void> {
  const saved = { path: key, savedAt, stamp: String(savedAt), summary: summaryOf(match) };
  await writing.objectStore('records').put(text, key);
  await writing.objectStore('summaries').put(saved, key);
}

/** Every tap on a game deals one. A day's deal is kept all the same, since its first try has been seen. */
export const isOnlyDealt = ({ summary }: SavedMatch): boolean => summary.untouched && !dailyOf(summary.id);

const remove = (writing: Writing, key: string): Promise<unknown> =>
  Promise.all([writing.objectStore('records').delete(key), writing.objectStore('summaries').delete(key)]);

/** A first try at a day's deals is assisted once they have been played anywhere else. Its key is its seed. */
async function notePeek(writing: Writing, { seed, notes }: Match): Promise<void> {
  const first = dailyOf(seed) && matchIn((await writing.objectStore('records').get(seed)) ?? '');
  if (!first || first.over || (notes.id === seed && !notes.peeked)) return;
  first.notes.peeked = true;
  await putMatch(writing, seed, first);
}

/** Stores a match that is about to begin, unless another tab has just done so. Resolves to its key. */
export function addMatch(match: Match): Promise<string> {
  const key = identify(match);
  return write(async (writing) => {
    // If one of these is still open in another tab, its first move stores it again.
    for (const saved of await writing.objectStore('summaries').getAll())
      if (isOnlyDealt(saved) && saved.savedAt < Date.now() - DAY_MS) await remove(writing, saved.path);
    await notePeek(writing, match);
    if (!(await writing.objectStore('records').getKey(key))) await putMatch(writing, key, match);
    return key;
  });
}

/** Replaces the text that was `before`, and resolves to the new one. Null if another tab has taken the match elsewhere. */
export function saveMatch(key: string, match: Match, before: string): Promise<string | null> {
  const text = recordText(match);
  return write(async (writing) => {
    const stored = await writing.objectStore('records').get(key);
    if (stored === text) return text;
    if (stored !== undefined && stored !== before) return null;
    await putMatch(writing, key, match, text);
    return text;
  });
}

export const deleteMatch = (key: string): Promise<unknown> => write((writing) => remove(writing, key));
