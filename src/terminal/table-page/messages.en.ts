import { counted, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { PlayerKind } from '../../core/match/seats.ts';

type Count = { count: number };
type Lack = { who: Person; numbers: readonly number[] };

export const m = messages('table-page', {
  bots: ({ levels, count }: Count & { levels: readonly PlayerKind[] }) =>
    `${listed(levels)} ${count > 1 ? 'bots' : 'bot'}`,
  seed: ({ seed }: { seed: string }) => `seed ${seed}`,
  moreNews: '… l shows the whole round',
  earlierMoves: 'Earlier moves',

  // A round's summary: its headline, the headings of its columns, and what stands for an empty hand.
  roundOver: ({ round }: { round: number }) => `Round ${round} is over`,
  paid: 'paid',
  score: 'score',
  round: 'round',
  inHand: 'in hand',
  out: 'out',

  // The tracker.
  gridHeading: ({ count }: Count) => `${counted(count, 'tile')} unseen.`,
  twins: '* marks a tile of which both are unseen.',
  panelHeading: ({ count }: Count) => `${count} unseen`,
  /** Over a column, four wide, of how many unseen tiles show each number. */
  left: 'left',
  totalsHeading: ({ count }: Count) => `${counted(count, 'tile')} unseen`,
  byTotal: 'by total',
  none: 'none',
  unseenTiles: ({ tiles }: { tiles: readonly string[] }) => `Unseen: ${tiles.join(', ') || 'nothing'}.`,
  unseenCount: ({ count }: Count) => `Unseen: ${counted(count, 'tile')}.`,
  total: ({ total, tiles }: { total: number; tiles: readonly string[] }) => `Total ${total}: ${tiles.join(', ')}.`,
  handWorth: ({ worth }: { worth: string }) => `Your hand has ${worth}.`,
  unseenByNumber: ({ counts }: { counts: readonly (Count & { number: number })[] }) =>
    `Unseen tiles with each number: ${counts.map(({ number, count }) => `${number}s:${count}`).join('  ')}`,
  lacks: ({ lacks }: { lacks: readonly Lack[] }) => {
    const told = ({ who, numbers }: Lack): string => `${who.name}: no ${numbers.map((each) => `${each}s`).join(' ')}.`;
    return `Shown by knocks and draws. ${lacks.map(told).join(' ')}`;
  },
});
