import { beforeExit } from '../bots/outside/process-group.ts';
import { readChoice, readNumber } from '../games/options.ts';
import type { Match } from '../match/match.ts';
import { LEVELS, USUAL_LEVEL } from '../match/seats.ts';
import type { Preferences } from '../ui/play/preferences.ts';
import { UsageError } from '../util/errors.ts';

export interface HostFlags {
  readonly port?: string;
  readonly listen?: string;
  readonly bots?: string;
}

const USUAL_PORT = 2323;

/** Reads the flags now. The server is loaded only if a table is opened, since that takes a while. */
export function hostingFrom(flags: HostFlags, preferences: () => Preferences): Preferences['host'] {
  const port = readNumber(0, 65_535, flags.port ?? USUAL_PORT, '--port');
  const standIn = readChoice(LEVELS, flags.bots ?? USUAL_LEVEL, '--bots');
  if (flags.listen === '') throw new UsageError('--listen needs an address.');

  return async (match: Match, file?: string) => {
    const { host } = await import('../server/host.ts');
    const hosted = await host(match, { port, listen: flags.listen, standIn, file, preferences: preferences() });
    // However the program ends, the guests are told, and get their terminals back.
    const release = beforeExit(hosted.close);
    return {
      ...hosted,
      close() {
        release();
        hosted.close();
      },
    };
  };
}
