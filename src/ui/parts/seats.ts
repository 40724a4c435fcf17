import type { Seat, View } from '../../games/game.ts';
import { grouped } from '../../util/text.ts';
import { faint, strong } from '../art/palette.ts';
import { type Picture, padded, shortened } from '../art/picture.ts';
import type { Names } from '../text/names.ts';

/** A player's name, with a pointer if it is their turn. */
export function nameTag({ turn }: View, names: Names, seat: Seat, width: number): string {
  const name = shortened(names.of(seat), width - 2);
  return turn === seat ? strong(`▸ ${name}`) : `  ${name}`;
}

/** A player's name and score, over a line of detail. */
export function seatCard(view: View, names: Names, seat: Seat, width: number, detail: string, tag = ''): Picture {
  const score = grouped(view.scores[seat]);
  const title = `${nameTag(view, names, seat, width - score.length - tag.length - 2)}: ${strong(score)}${faint(tag)}`;
  return [title, `  ${faint(shortened(detail, width - 2))}`].map((line) => padded(line, width));
}
