import type { Seat } from '../../core/game/game.ts';
import type { PublicState, RoundView } from '../../core/game/rounds.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { range } from '../../core/util/lists.ts';
import { m } from './words.en.ts';

interface Knocking extends PublicState {
  readonly drew: boolean;
  readonly lacks: readonly number[];
}

/** What a seat's knocks and draws have shown, as in `no 6s 2s`, with as many whole numbers as fit. */
export function lacksIn(
  t: Language,
  { table, handSizes, turn, seat: viewer }: RoundView<Knocking>,
  seat: Seat,
  highest: number,
  width: number,
): string {
  // The tile that a player has only just drawn may be the one that they needed.
  const known = seat !== viewer && handSizes[seat] > 0 && !(table.drew && turn === seat);
  const numbers = range(highest + 1).filter((number) => known && table.lacks[seat] & (1 << number));
  if (numbers.length === 0) return '';
  const upTo = (count: number): Message =>
    m.lacksShort({ numbers: numbers.slice(0, count), hasMore: count < numbers.length });
  const spellings = [m.lacks({ numbers }), ...numbers.map((_, fewer) => upTo(numbers.length - fewer))];
  return spellings.map(t).find(({ length }) => length <= width) ?? '';
}
