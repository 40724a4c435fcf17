import { existsSync, rmSync } from 'node:fs';
import { isFinished, isWhole, type SavedEntry, type SavedMatch, type Summary } from '../../coach/summary.ts';
import type { Message } from '../../core/language/message.ts';
import { attempt, causeOf, Failure } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { pathForId, savedFiles } from './data-folder.ts';
import { m } from './messages.en.ts';
import { SummaryIndex } from './summary-index.ts';

/** A reading of the data folder, which is slow the first time. It stops now and then, to say how far it has got. */
export type Scan<T> = Generator<{ readonly done: number; readonly total: number }, T, void>;

export type OnDamaged = (complaint: Message, path: string) => void;

/** The longest that keys and signals are kept waiting. */
const SLICE_MS = 25;

/** The files of the data folder, last played first, up to the one that is `enough`. */
export function* savedEntries(onDamaged?: OnDamaged, enough?: (saved: SavedMatch) => boolean): Scan<SavedEntry[]> {
  const files = savedFiles();
  const index = new SummaryIndex(files);
  const entries: SavedEntry[] = [];
  let pausedAt = performance.now();

  for (const file of files) {
    const summary = attempt(() => index.summaryOf(file));
    const entry = summary instanceof Failure ? { ...file, complaint: summary.reason } : { ...file, summary };
    entries.push(entry);
    if (!isWhole(entry)) onDamaged?.(entry.complaint, entry.path);
    else if (enough?.(entry)) break;

    if (performance.now() - pausedAt < SLICE_MS) continue;
    yield { done: entries.length, total: files.length };
    pausedAt = performance.now();
  }
  index.write();
  return entries;
}

const RECENT = 200;

/** The last played, for where the wait for them all would be too long. */
export function* recentMatches(onDamaged?: OnDamaged): Scan<SavedMatch[]> {
  let count = 0;
  return (yield* savedEntries(onDamaged, () => ++count === RECENT)).filter(isWhole);
}

/** What the lists show: all but the matches that were only dealt. */
export function* listedEntries(onDamaged?: OnDamaged): Scan<SavedEntry[]> {
  return (yield* savedEntries(onDamaged)).filter((entry) => !isWhole(entry) || !entry.summary.untouched);
}

export function deleteSaved({ path }: SavedEntry): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    throw new Failure(m.cannotDelete({ path: printable(path), cause: causeOf(error) }));
  }
}

export function* latestMatch(onDamaged?: OnDamaged): Scan<SavedMatch | null> {
  return (yield* savedEntries(onDamaged, () => true)).find(isWhole) ?? null;
}

/** An older copy of a match that has since been finished is passed over. One that was only dealt will do if there is no other. */
export function* latestUnfinished(
  onDamaged?: OnDamaged,
  wanted = (_summary: Summary): boolean => true,
): Scan<SavedMatch | null> {
  const finished = new Set<string>();
  const found: SavedMatch[] = [];
  yield* savedEntries(onDamaged, (saved) => {
    const { summary, path } = saved;
    if (isFinished(summary)) finished.add(summary.id || path);
    if (!finished.has(summary.id || path) && wanted(summary)) found.push(saved);
    return found.at(-1)?.summary.untouched === false;
  });
  return found.find(({ summary }) => !summary.untouched) ?? found.at(0) ?? null;
}

/** Wherever a file is asked for, the id of a saved match will do. */
export function pathOfFileOrId(fileOrId: string): string {
  return !existsSync(fileOrId) && existsSync(pathForId(fileOrId)) ? pathForId(fileOrId) : fileOrId;
}
