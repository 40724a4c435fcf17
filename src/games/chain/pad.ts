import { dominoSet } from '../../core/tiles/domino.ts';
import { m } from '../shared/pad.en.ts';
import { byPips, type Countable, type Opener, type PadTable, type Previous } from '../shared/pad.ts';
import { firstOpener, nextOpener, openingRule } from './opening.ts';
import { type ChainOptions, highestIn, seatsOf } from './options.ts';

export const tilesOf = (options: ChainOptions): Countable => byPips(dominoSet(highestIn(options)));

/** The pad is told which side won a round, and not which partner, so a winner's opening may be either's. */
export function chainOpener({ options, first }: PadTable<ChainOptions>, previous: Previous | null): Opener {
  const rotates = openingRule(options) === 'rotate';
  const after = ({ opener, leader }: Previous): (number | null)[] =>
    (leader === null ? [null] : seatsOf(options, leader)).map((seat) =>
      nextOpener(options, opener.seats[0] ?? null, seat),
    );
  const seats = previous ? after(previous) : [first ?? firstOpener(options)];
  return {
    seats: [...new Set(seats)].filter((seat) => seat !== null),
    rotates,
    news: (who) => (who !== null ? m.opens({ who }) : rotates && previous ? m.nextSeatOpens : m.highestDoubleOpens),
  };
}
