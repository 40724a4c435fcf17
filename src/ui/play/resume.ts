import type { Match } from '../../match/match.ts';
import { setAsideFurtherCopy } from '../../store/overwrite.ts';
import { UsageError } from '../../util/errors.ts';
import { printable } from '../../util/text.ts';
import { outsideBotFlags } from '../text/command.ts';

function checkSeats({ seats }: Match): void {
  if (seats.every(({ player, command }) => player !== 'external' || command !== undefined)) return;
  throw new UsageError(
    'this match had an outside bot, and a saved match never runs a command. ' +
      `Resume it with ${outsideBotFlags(seats).join(' ')}, or name a built-in level instead.`,
  );
}

/** Makes sure that a match can go on and that doing so loses nothing. Returns what the player should be told. */
export function prepareToResume(match: Match): string | undefined {
  checkSeats(match);
  const backup = setAsideFurtherCopy(match);
  return backup ? `Another copy of this match had got further. It is kept as ${printable(backup)}` : undefined;
}
