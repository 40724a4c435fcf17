import { PHRASES } from '../../room/company.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import { folded, listed } from '../../util/text.ts';
import { PHRASE_MENU } from '../narration/company.ts';
import { TOO_SOON } from './replies.ts';

/** The answer to any other line that is typed out of turn. */
export function whileWaiting(seat: LiveSeat): string {
  const { company, own } = seat;
  const seated = seat.seenBy(null).over ? ['say N', 'rematch'] : ['say N'];
  const words = [...(own.length > 0 ? seated : []), ...(company?.desk ? ['bot N'] : []), 'quit'];
  return `It is not your turn. You can type ${listed(words, 'or')}.`;
}

/** The words that line mode has only at a hosted table. They need not wait for a turn. Null for any other line. */
export function companyCommand(line: string, seat: LiveSeat): (() => string[]) | null {
  const { company, own } = seat;
  const [, word, rest = ''] = /^\s*(say|bot|name|rematch)(?:\s+(.*))?$/i.exec(line) ?? [];
  if (!company || !word) return null;
  const number = Number(rest) - 1;
  const { desk } = company;

  return () => {
    if (folded(word) === 'bot') {
      if (!desk) return ['Only the host can hand a seat to a bot.'];
      return desk.toggleBot(number) ? [] : ['Type bot, and the seat of a guest who is away.'];
    }
    if (own.length === 0) return ['That is for those who have a seat.'];
    if (folded(word) === 'rematch') {
      if (!seat.seenBy(null).over) return ['The match is not over yet.'];
      seat.rematch(false);
      return [];
    }
    if (folded(word) === 'name')
      return company.rename(rest) ? [] : ['That name cannot be used, or you have one already.'];
    if (!PHRASES[number]) return [`Type say, and a number: ${PHRASE_MENU}`];
    return company.say(number) ? [] : [TOO_SOON];
  };
}
