import type { Seat } from '../../../core/game/game.ts';
import type { Person } from '../../../core/language/person.ts';
import type { Names } from '../../../core/match/names.ts';
import { shortened } from '../../../core/util/width.ts';

/** A player for a label on the table, which cannot wrap. */
export const shortNamed = (names: Names, seat: Seat): Person => ({
  ...names.person(seat),
  name: shortened(names.of(seat), 9),
});
