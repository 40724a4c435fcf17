import { existsSync } from 'node:fs';
import { setImmediate as letSignalsIn } from 'node:timers/promises';
import type { Seat } from '../core/game/game.ts';
import { readNumber } from '../core/game/options.ts';
import type { Match } from '../core/match/match.ts';
import { isHosted } from '../core/match/seats.ts';
import { Failure } from '../core/util/errors.ts';
import { printable } from '../core/util/text.ts';
import { openFile } from '../node/store/record-file.ts';
import type { OnDamaged, Scan } from '../node/store/saved-matches.ts';
import { latestMatch, latestUnfinished, pathOfFileOrId } from '../node/store/saved-matches.ts';
import { m } from './messages.en.ts';
import { Progress } from './progress.ts';
import { complain } from './stdio.ts';

/** Reads the data folder with a progress bar, and names each damaged file. */
export async function watched<T>(read: (onDamaged: OnDamaged) => Scan<T>): Promise<T> {
  const progress = new Progress(m.savedMatches);
  const scan = read((complaint) => {
    progress.clear();
    complain(m.skippingDamaged({ complaint }));
  });
  try {
    for (let step = scan.next(); ; step = scan.next()) {
      if (step.done) return step.value;
      progress.show(step.value.done, step.value.total);
      await letSignalsIn();
    }
  } finally {
    progress.clear();
  }
}

const LATEST = {
  any: { none: m.noSavedMatch, find: latestMatch },
  unfinished: { none: m.noUnfinishedMatch, find: latestUnfinished },
  hosted: {
    none: m.noHostedMatch,
    find: (onDamaged: OnDamaged) => latestUnfinished(onDamaged, ({ seats }) => isHosted(seats)),
  },
};

export async function pathOf(fileOrId: string | undefined, wanted: keyof typeof LATEST): Promise<string> {
  if (fileOrId === undefined) {
    const latest = await watched(LATEST[wanted].find);
    if (latest) return latest.path;
    throw new Failure(LATEST[wanted].none);
  }
  const path = pathOfFileOrId(fileOrId);
  if (existsSync(path)) return path;
  throw new Failure(m.noSuchMatch({ path: printable(path) }));
}

/** The match in a file, or with an id; with neither, the last one played, or the last that is unfinished. */
export async function openMatch(
  fileOrId: string | undefined,
  wanted: keyof typeof LATEST,
): Promise<{ match: Match; path: string }> {
  const path = await pathOf(fileOrId, wanted);
  const { match, doubts } = openFile(path);
  for (const doubt of doubts) complain(m.doubtInFile({ path: printable(path), doubt }));
  return { match, path };
}

/** Reads `--as N`. */
export function seatFrom(flag: string | undefined, match: Match): Seat | undefined {
  return flag === undefined ? undefined : readNumber(1, match.options.players, flag, '--as') - 1;
}
