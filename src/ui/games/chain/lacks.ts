import { highestIn } from '../../../games/chain/options.ts';
import type { ChainView } from '../../../games/chain/state.ts';
import { lacksNumber } from '../../../games/chain/state.ts';
import type { Seat } from '../../../games/game.ts';
import { range } from '../../../util/lists.ts';

/** What a seat's knocks and draws have shown, as in `no 6s 2s`, with as many whole numbers as fit. */
export function shownLacks(
  { table, options, handSizes, turn, seat: viewer }: ChainView,
  seat: Seat,
  width: number,
): string {
  // The tile that a player has only just drawn may be the one that they needed.
  const known = seat !== viewer && handSizes[seat] > 0 && !(table.drew && turn === seat);
  const numbers = range(highestIn(options) + 1).filter((number) => known && lacksNumber(table, seat, number));
  if (numbers.length === 0) return '';
  const upTo = (count: number): string => `no ${numbers.slice(0, count).join(' ')}${count < numbers.length ? '…' : ''}`;
  const spellings = [
    `no ${numbers.map((number) => `${number}s`).join(' ')}`,
    ...numbers.map((_, fewer) => upTo(numbers.length - fewer)),
  ];
  return spellings.find(({ length }) => length <= width) ?? '';
}
