import type { Seat, View } from '../../../core/game/game.ts';
import type { Language } from '../../../core/language/message.ts';
import type { Names } from '../../../core/match/names.ts';
import { shortened } from '../../../core/util/width.ts';
import { faint, strong } from '../../drawing/palette.ts';
import { m } from './messages.en.ts';

/** A player's name, with a pointer if it is their turn. */
export function nameTag({ turn }: View, names: Names, seat: Seat, width: number): string {
  const name = shortened(names.of(seat), width - 2);
  return turn === seat ? strong(`▸ ${name}`) : `  ${name}`;
}

/** Face-down tiles in one line, with their number. */
export function faceDown(t: Language, count: number, width: number): string {
  const room = width - String(count).length - 1;
  return count === 0 ? faint(t(m.out)) : `${count <= room ? '▮'.repeat(count) : `${'▮'.repeat(room - 1)}…`} ${count}`;
}
