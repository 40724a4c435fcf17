import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Match } from '../../core/match/match.ts';
import { dataFolder, makeDataFolder } from './data-folder.ts';
import { OWNER_ONLY } from './replace-file.ts';

/** For each game, one small file holds the id of the match that is coached. With no file, the next match will be. */
const markerFor = ({ game }: Match): string => join(dataFolder(), 'coach', game.id);

export function isCoached(match: Match): boolean {
  try {
    return readFileSync(markerFor(match), 'utf8') === match.notes.id;
  } catch {
    return true;
  }
}

export function rememberCoaching(match: Match, on: boolean): void {
  try {
    mkdirSync(join(makeDataFolder(), 'coach'), { recursive: true, mode: OWNER_ONLY.folder });
    writeFileSync(markerFor(match), on ? (match.notes.id ?? '') : 'off', { mode: OWNER_ONLY.file });
  } catch {
    // The worst that follows is another coached match, and the autosave reports the folder.
  }
}
