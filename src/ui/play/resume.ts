import type { Match } from '../../match/match.ts';
import { setAsideFurtherCopy } from '../../store/overwrite.ts';
import { UsageError } from '../../util/errors.ts';
import { printable } from '../../util/text.ts';
import { seatFlags } from '../text/command.ts';

/** A file never runs a command, so an outside bot has to be named again before its match can go on. */
function checkSeats({ seats }: Match): void {
  const last = seats.findLastIndex(({ player, command }) => player === 'external' && command === undefined);
  if (last < 0) return;
  throw new UsageError(
    `seat ${last + 1} was an outside bot, and a saved match never runs a command. ` +
      `Resume it with ${seatFlags(seats.slice(0, last + 1)).join(' ')}, or name a built-in level instead.`,
  );
}

/** Makes sure that a match can go on and that doing so loses nothing. Returns what the player should be told. */
export function prepareToResume(match: Match): string | undefined {
  checkSeats(match);
  const backup = setAsideFurtherCopy(match);
  return backup
    ? `The data folder's copy of this match had other moves. It is kept as ${printable(backup)}`
    : undefined;
}
