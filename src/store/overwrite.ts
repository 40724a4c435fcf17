import { constants, copyFileSync, existsSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Match } from '../match/match.ts';
import { recordOf } from '../match/record.ts';
import { causeOf, Failure } from '../util/errors.ts';
import { printable } from '../util/text.ts';
import { pathForId } from './data-folder.ts';
import { loadMatch } from './record-file.ts';

/** `--save` may replace a record, or an empty file, and nothing else. */
export function checkSaveTarget(path: string): void {
  if (!existsSync(path)) return;
  const stats = statSync(path);
  if (stats.isFile() && stats.size === 0) return;
  try {
    loadMatch(path);
  } catch (error) {
    const cause = causeOf((error as Error).cause);
    throw new Failure(
      `--save will not overwrite ${printable(path)}, which is not a record that can be opened: ${cause}`,
    );
  }
}

const begins = (whole: readonly unknown[], start: readonly unknown[]): boolean =>
  isDeepStrictEqual(whole.slice(0, start.length), start);

function holdsAllOf(match: Match, path: string): boolean {
  try {
    const [ours, theirs] = [recordOf(match), recordOf(loadMatch(path))];
    const sameTable = isDeepStrictEqual(
      [ours.game, ours.options, ours.seed],
      [theirs.game, theirs.options, theirs.seed],
    );
    return sameTable && begins(ours.shuffles, theirs.shuffles) && begins(ours.moves, theirs.moves);
  } catch {
    return false;
  }
}

/**
 * Going on from an old copy of a match replaces the data folder's copy, which may have got further. That one is then
 * kept beside it under another name, which is returned.
 */
export function setAsideFurtherCopy(match: Match): string | null {
  const path = match.notes.id ? pathForId(match.notes.id) : null;
  if (path === null || !existsSync(path) || holdsAllOf(match, path)) return null;
  const backup = path.replace(/json$/, `${Date.now()}.json`);
  try {
    copyFileSync(path, backup, constants.COPYFILE_EXCL);
    return backup;
  } catch {
    // The usual causes, a full disk or a read-only folder, also stop the save that would replace it.
    return null;
  }
}
