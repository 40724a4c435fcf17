import type { Company, HostDesk } from '../../room/company.ts';
import { PHRASES } from '../../room/company.ts';
import { PHRASE_MENU, seatsThatAre } from '../narration/company.ts';
import type { Playback } from './playback.ts';
import { TOO_SOON } from './replies.ts';
/** The keys that the table has only when it is hosted. */
export class TableTalk {
  private picking = false;

  constructor(
    private readonly company: Company,
    private readonly playback: Playback,
  ) {}

  /** What to say about a key, or undefined if it is not one of these. */
  press(name: string): string | null | undefined {
    const { company } = this;
    const wasPicking = this.picking;
    this.picking = name === 'm' && !wasPicking;
    if (this.picking) return `Say: ${PHRASE_MENU}`;
    if (!wasPicking) return name === 'b' && company.desk ? this.toggleBots(company.desk) : undefined;
    const phrase = Number(name) - 1;
    return PHRASES[phrase] && !company.say(phrase) ? TOO_SOON : null;
  }

  /** Hands every waiting seat to a bot, or if none waits, takes them all back. */
  private toggleBots(desk: HostDesk): string | null {
    const { seen } = this.playback;
    const waiting = seatsThatAre(this.company, seen, 'away', 'expected');
    const seats = waiting.length > 0 ? waiting : seatsThatAre(this.company, seen, 'bot');
    for (const seat of seats) desk.toggleBot(seat);
    return seats.length > 0 ? null : 'Every guest is here, so no seat needs a bot.';
  }
}
