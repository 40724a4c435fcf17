import { everyone } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { grouped } from '../../core/util/text.ts';

/** What a table says, in a terminal and on a page alike. */
export const m = messages('words.table', {
  // A round's summary: its headline, and what stands for an empty hand.
  roundOver: ({ round }: { round: number }) => `Round ${round} is over`,
  out: 'out',

  figure: ({ number }: { number: number }) => grouped(number),
  partner: 'partner',
  side: ({ people }: { people: readonly Person[] }) => everyone(people),
  us: 'Us',
  them: 'Them',

  // The titles of the pages about a match.
  rulesTitle: 'Rules',
  roundTitle: 'The moves so far',
  unseenTitle: 'The tiles that you have not seen',
  rankingTitle: 'Every move, best first',
  whileAway: 'While you were away',
  rulings: 'Our rulings, where the published rules are silent or differ',

  layingDown: 'You lay the hand down…',
  drawing: 'Nothing fits, so you draw…',
  passing: 'You have no move, so the turn passes…',
  autoplayOn: 'Autoplay is on.',
  paused: ({ cause }: { cause: string }) =>
    `Play is paused, as the match cannot be saved: ${cause}. Nothing is lost, and it goes on by itself.`,
  drawnTileFits: ({ tile }: { tile: string }) => `The tile that you just drew, ${tile}, fits.`,
  day: ({ date, isUtc }: { date: string; isUtc: boolean }) => (isUtc ? `${date} UTC` : date),
});
