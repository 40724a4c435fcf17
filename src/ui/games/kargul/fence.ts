import { opponentOf, type Seat } from '../../../games/game.ts';
import { isCharged, type Post, postsOf } from '../../../games/kargul/rules.ts';
import { upright } from '../../art/domino.ts';
import { alarm, faint } from '../../art/palette.ts';
import { beside, centred, type Picture } from '../../art/picture.ts';

/** The fence with `near`'s side at the bottom, and the charge beside every half that was paid for. */
export function fencePicture(fence: Post | null, near: Seat, lastIsLit: boolean, columns: number): Picture {
  const posts = postsOf(fence);
  if (posts.length === 0) return [faint('The fence starts here.')];
  const far = opponentOf(near);
  // Room is kept for one more, so that the tiles keep their size while a move is tried out.
  const withPips = (posts.length + (lastIsLit ? 0 : 1)) * 7 <= columns;

  return beside(
    posts.map((post) => {
      const [top, bottom] = [post.halves[far], post.halves[near]];
      const [above, below] = [far, near].map((seat) => (isCharged(post, seat) ? `+${post.halves[seat]}` : ''));
      const surface = lastIsLit && post === fence ? 'lit' : 'plain';
      if (withPips) return upright(top, bottom, 'pips', { surface, above, below });
      return [alarm(centred(above, 3)), ...upright(top, bottom, 1, { surface }), alarm(centred(below, 3))];
    }),
  );
}
