import { existsSync } from 'node:fs';
import type { Match } from '../match/match.ts';
import { causeOf } from '../util/errors.ts';
import { pathForId, type SavedFile, savedFiles } from './data-folder.ts';
import { glanceAt, loadMatch } from './record-file.ts';

export interface SavedMatch extends SavedFile {
  readonly match: Match;
}

export type OnDamaged = (complaint: string) => void;

/** Opens the saved matches one at a time, last played first. */
export function* savedMatches(
  onDamaged: OnDamaged,
  passOver = (_path: string): boolean => false,
): Generator<SavedMatch> {
  for (const file of savedFiles()) {
    if (passOver(file.path)) continue;
    let match: Match;
    try {
      match = loadMatch(file.path);
    } catch (error) {
      onDamaged(causeOf(error));
      continue;
    }
    yield { ...file, match };
  }
}

export function latestMatch(onDamaged: OnDamaged): SavedMatch | null {
  return savedMatches(onDamaged).next().value ?? null;
}

export function latestUnfinished(onDamaged: OnDamaged): SavedMatch | null {
  const finished = new Set<unknown>();
  function isFinished(path: string): boolean {
    const { id, result } = glanceAt(path);
    if (result) finished.add(id ?? path);
    return finished.has(id ?? path);
  }
  for (const saved of savedMatches(onDamaged, isFinished)) if (!saved.match.over) return saved;
  return null;
}

/** Wherever a file is asked for, the id of a saved match will do. */
export function pathOfFileOrId(fileOrId: string): string {
  return !existsSync(fileOrId) && existsSync(pathForId(fileOrId)) ? pathForId(fileOrId) : fileOrId;
}
