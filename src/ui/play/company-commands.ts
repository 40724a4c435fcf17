import { PHRASES } from '../../room/company.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import { folded } from '../../util/text.ts';
import { PHRASE_MENU } from '../narration/company.ts';
import { TOO_SOON } from './replies.ts';
/** The words that line mode has only at a hosted table. They need not wait for a turn. Null for any other line. */
export function companyCommand(line: string, { company, own }: LiveSeat): (() => string[]) | null {
  const [, word, rest = ''] = /^\s*(say|bot|name)(?:\s+(.*))?$/i.exec(line) ?? [];
  if (!company || !word) return null;
  const number = Number(rest) - 1;
  const { desk } = company;

  return () => {
    if (folded(word) === 'bot') {
      if (!desk) return ['Only the host can hand a seat to a bot.'];
      return desk.toggleBot(number) ? [] : ['Type bot, and the seat of a guest who is away.'];
    }
    if (own.length === 0) return ['That is for those who have a seat.'];
    if (folded(word) === 'name')
      return company.rename(rest) ? [] : ['That name cannot be used, or you have one already.'];
    if (!PHRASES[number]) return [`Type say, and a number: ${PHRASE_MENU}`];
    return company.say(number) ? [] : [TOO_SOON];
  };
}
