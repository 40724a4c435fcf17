import { existsSync } from 'node:fs';
import type { Seat } from '../games/game.ts';
import { readNumber } from '../games/options.ts';
import type { Match } from '../match/match.ts';
import { loadMatch } from '../store/record-file.ts';
import { latestMatch, latestUnfinished, pathOfFileOrId } from '../store/saved-matches.ts';
import { warn } from '../ui/terminal/output.ts';
import { Failure } from '../util/errors.ts';
import { printable } from '../util/text.ts';

export const warnOfDamage = (complaint: string): void => warn(`dominoes: skipping a damaged file: ${complaint}`);

/** The match in a file, or with an id; with neither, the last one played, or the last that is unfinished. */
export function openMatch(fileOrId: string | undefined, wanted: 'any' | 'unfinished'): { match: Match; path: string } {
  if (fileOrId !== undefined) {
    const path = pathOfFileOrId(fileOrId);
    if (!existsSync(path)) {
      throw new Failure(
        `cannot open ${printable(path)}: no such file, and no saved match has that id. See: dominoes matches`,
      );
    }
    return { match: loadMatch(path), path };
  }
  const latest = (wanted === 'any' ? latestMatch : latestUnfinished)(warnOfDamage);
  if (latest) return latest;
  throw new Failure(`there is no ${wanted === 'any' ? 'saved' : wanted} match. Start one with: dominoes play canton`);
}

/** Reads `--as N`. */
export function seatFrom(flag: string | undefined, match: Match): Seat | undefined {
  return flag === undefined ? undefined : readNumber(1, match.options.players, flag, '--as') - 1;
}
