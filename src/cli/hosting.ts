import { shellWord } from '../client/words/flags.ts';
import { readChoice } from '../core/game/options.ts';
import { LEVELS, localSeats, USUAL_LEVEL } from '../core/match/seats.ts';
import { beforeExit } from '../node/outside-bots/process-group.ts';
import type { Hosting, LocalPreferences } from '../terminal/sessions/local-preferences.ts';
import type { AddressFlags } from './address-flags.ts';
import { addressFrom } from './address-flags.ts';
import { canDrawScreens, printError, terminal } from './stdio.ts';

export interface HostFlags extends AddressFlags {
  readonly bots?: string;
  readonly plain?: boolean;
}

/** Reads the flags now. The server is loaded only if a table is opened, since that takes a while. */
export function hostingFrom(flags: HostFlags, preferences: () => LocalPreferences): Hosting {
  const address = addressFrom(flags);
  const standIn = readChoice(LEVELS, flags.bots ?? USUAL_LEVEL, '--bots');
  const given = (key: 'listen' | 'port' | 'web' | 'url'): string[] => {
    const value = flags[key];
    return typeof value === 'string' ? [`--${key} ${shellWord(value)}`] : [];
  };
  const hosting: Hosting = {
    flags: (web) => [
      ...given('listen'),
      ...given('port'),
      ...(web ? [given('web')[0] ?? '--web', ...given('url')] : []),
    ],
    async open(match, request) {
      const { host } = await import('../server/open-table.ts');
      const { newCodes } = flags;
      // A line on stderr would be written over the table.
      const isDrawn = process.stderr.isTTY && canDrawScreens() && !flags.plain && localSeats(match.seats).length > 0;
      const log = isDrawn ? (): void => {} : printError;
      const hosted = await host(match, {
        ...request,
        address,
        standIn,
        newCodes,
        language: terminal.language,
        log,
        preferences: preferences(),
      });
      // However the program ends, the guests are told, and get their terminals back.
      const release = beforeExit(hosted.close);
      return {
        ...hosted,
        flags: hosting.flags(hosted.servesBrowsers),
        close() {
          release();
          hosted.close();
        },
      };
    },
  };
  return hosting;
}
