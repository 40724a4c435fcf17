import { existsSync } from 'node:fs';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { attempt } from '../util/errors.ts';
import { pathForId, type SavedFile, savedFiles } from './data-folder.ts';
import { isFinished, type Summary } from './summary.ts';
import { SummaryIndex } from './summary-index.ts';

export interface SavedMatch extends SavedFile {
  readonly summary: Summary;
}

export interface DamagedFile extends SavedFile {
  readonly complaint: string;
}

export type SavedEntry = SavedMatch | DamagedFile;

/** How to follow a reading of the data folder, which is slow the first time. */
export interface Watcher {
  onProgress?(done: number, total: number): void;
  onDamaged?(complaint: string): void;
  readonly signal?: AbortSignal;
}

export const isWhole = (entry: SavedEntry): entry is SavedMatch => 'summary' in entry;

/** The longest that keys and signals are kept waiting. */
const SLICE_MS = 25;

/** The files of the data folder, last played first, up to the one that is `enough`. */
export async function savedEntries(
  watcher: Watcher = {},
  enough?: (saved: SavedMatch) => boolean,
): Promise<SavedEntry[]> {
  const files = savedFiles();
  const index = new SummaryIndex(files);
  const entries: SavedEntry[] = [];
  let pausedAt = performance.now();

  for (const file of files) {
    const summary = attempt(() => index.summaryOf(file));
    const entry = typeof summary === 'string' ? { ...file, complaint: summary } : { ...file, summary };
    entries.push(entry);
    if (!isWhole(entry)) watcher.onDamaged?.(entry.complaint);
    else if (enough?.(entry)) break;

    if (performance.now() - pausedAt < SLICE_MS) continue;
    watcher.onProgress?.(entries.length, files.length);
    await letOthersRun();
    if (watcher.signal?.aborted) break;
    pausedAt = performance.now();
  }
  index.write();
  return entries;
}

async function latest(watcher: Watcher, wanted: (saved: SavedMatch) => boolean): Promise<SavedMatch | null> {
  const last = (await savedEntries(watcher, wanted)).at(-1);
  return last && isWhole(last) && wanted(last) ? last : null;
}

export const latestMatch = (watcher: Watcher): Promise<SavedMatch | null> => latest(watcher, () => true);

/** An older copy of a match that has since been finished is passed over. */
export function latestUnfinished(watcher: Watcher): Promise<SavedMatch | null> {
  const finished = new Set<string>();
  return latest(watcher, ({ summary, path }) => {
    if (isFinished(summary)) finished.add(summary.id || path);
    return !finished.has(summary.id || path);
  });
}

/** Wherever a file is asked for, the id of a saved match will do. */
export function pathOfFileOrId(fileOrId: string): string {
  return !existsSync(fileOrId) && existsSync(pathForId(fileOrId)) ? pathForId(fileOrId) : fileOrId;
}
