import { opponentOf, type Seat } from '../../../core/game/game.ts';
import type { Language } from '../../../core/language/message.ts';
import { isCharged, type Post, postsOf } from '../../../games/kargul/rules.ts';
import { m } from '../../../games/kargul/words.en.ts';
import { TILE_ROWS, upright } from '../../drawing/domino.ts';
import { m as drawing } from '../../drawing/messages.en.ts';
import { alarm, faint } from '../../drawing/palette.ts';
import { beside, centred, type Picture } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';

/** The fence with `near`'s side at the bottom, and the charge beside every half that was paid for. */
export function fencePicture(
  t: Language,
  fence: Post | null,
  near: Seat,
  lastIsLit: boolean,
  { columns, rows }: Size,
  marksLast = true,
): Picture {
  const posts = postsOf(fence);
  if (posts.length === 0) return [faint(t(m.fenceStart))];
  const far = opponentOf(near);
  // Room is kept for one more, so that the tiles keep their size while a move is tried out.
  const places = posts.length + (lastIsLit ? 0 : 1);
  const face = rows >= TILE_ROWS.large && places * 12 <= columns ? 'large' : places * 7 <= columns ? 'pips' : null;

  return beside(
    posts.map((post) => {
      const [top, bottom] = [post.halves[far], post.halves[near]];
      const [above, below] = [far, near].map((seat) =>
        isCharged(post, seat) && (marksLast || post !== fence) ? `+${post.halves[seat]}` : '',
      );
      const surface = lastIsLit && post === fence ? 'lit' : 'plain';
      const last = post === (lastIsLit ? fence?.before : fence) ? t(drawing.last) : undefined;
      if (face) return upright(top, bottom, face, { surface, last, above, below });
      return [alarm(centred(above, 3)), ...upright(top, bottom, 1, { surface, last }), alarm(centred(below, 3))];
    }),
  );
}
