import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Match } from '../match/match.ts';
import { dataFolder } from './data-folder.ts';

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
    mkdirSync(dirname(markerFor(match)), { recursive: true });
    writeFileSync(markerFor(match), on ? (match.notes.id ?? '') : 'off');
  } catch {
    // The worst that follows is another coached match, and the autosave reports the folder.
  }
}
