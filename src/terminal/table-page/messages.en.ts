import { counted, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { PlayerKind } from '../../core/match/seats.ts';

type Count = { count: number };

export const m = messages('table-page', {
  bots: ({ levels, count }: Count & { levels: readonly PlayerKind[] }) =>
    `${listed(levels)} ${count > 1 ? 'bots' : 'bot'}`,
  seed: ({ seed }: { seed: string }) => `seed ${seed}`,
  moreNews: '… l shows the whole round',
  earlierMoves: 'Earlier moves',

  // The headings of a summary's columns.
  paid: 'paid',
  score: 'score',
  round: 'round',
  inHand: 'in hand',

  // The tracker.
  gridHeading: ({ count }: Count) => `${counted(count, 'tile')} unseen.`,
  twins: '* marks a tile of which both are unseen.',
  panelHeading: ({ count }: Count) => `${count} unseen`,
  /** Over a column, four wide, of how many unseen tiles show each number. */
  left: 'left',
  totalsHeading: ({ count }: Count) => `${counted(count, 'tile')} unseen`,
  byTotal: 'by total',
  none: 'none',
});
