import type { Match } from '../../match/match.ts';
import { UsageError } from '../../util/errors.ts';
import { outsideBotFlags } from '../text/command.ts';

export function checkSeats({ seats }: Match): void {
  if (seats.every(({ player, command }) => player !== 'external' || command !== undefined)) return;
  throw new UsageError(
    'this match had an outside bot, and a saved match never runs a command. ' +
      `Resume it with ${outsideBotFlags(seats).join(' ')}, or name a built-in level instead.`,
  );
}
