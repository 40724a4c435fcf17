import { opponentOf, type Seat } from '../../core/game/game.ts';
import { mover } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Someone } from '../../core/language/person.ts';
import { charge, type KargulPlay, type KargulState, postFor } from './rules.ts';
import { m } from './words.en.ts';

/** As in "you pay 2 and Ann pays 5". The table and the coach both say it so. */
export function bill(table: KargulState, play: KargulPlay, person: (seat: Seat) => Someone, brief = false): Message {
  const post = postFor(table, play);
  const payers = [mover(table), opponentOf(mover(table))]
    .map((seat) => ({ who: person(seat), points: charge(post, seat) }))
    .filter(({ points }) => points > 0);
  return m.bill({ payers, brief });
}
