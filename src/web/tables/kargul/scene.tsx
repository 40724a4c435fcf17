import type { ReactNode } from 'react';
import { opponentOf, type Seat } from '../../../core/game/game.ts';
import { domino } from '../../../core/tiles/domino.ts';
import { sum } from '../../../core/util/lists.ts';
import type { KargulMove, KargulView, Post } from '../../../games/kargul/rules.ts';
import { charge, isCharged, postFor, postsOf } from '../../../games/kargul/rules.ts';
import { m as words } from '../../../games/kargul/words.en.ts';
import type { Face, Label, Piece, Point, Scene, Size, TableProps } from '../drawing.ts';
import { faceOf } from '../shared/faces.ts';
import { TEXT_PX, under } from '../shared/frame.ts';
import { Tray } from '../shared/Marks.tsx';
import { liftedMoves } from '../shared/moves.ts';
import { type FenceLayout, fenceLayout } from './layout.ts';
import { m } from './messages.en.ts';

/** The two gardens, and the rail between them. */
function Line({ y, layout: { frame, depth } }: { y: number; layout: FenceLayout }): ReactNode {
  const { width } = frame;
  return (
    <>
      <Tray box={{ x: 0, y: y - depth / 2, width, height: depth }} />
      <Tray box={{ x: 0, y: y + depth / 2, width, height: depth }} isOwn />
      <rect x={-width / 2} y={y - 0.08} width={width} height={0.16} rx={0.08} fill="var(--wood)" />
    </>
  );
}

/** The fence with the viewer's side at the bottom, and the charge beside every half that was paid for. */
export function kargulScene(props: TableProps<KargulView, KargulMove>, room: Size): Scene<KargulMove> {
  const { view, names, choice, marks } = props;
  const { t } = names;
  const posts = postsOf(view.table.fence);
  const layout = fenceLayout(posts.length, room);
  const { frame, rails, depth } = layout;
  const near = view.seat ?? 0;
  const far = opponentOf(near);
  const face = ({ halves }: Post): Face => faceOf(halves[far], halves[near]);
  const beside = (point: Point, seat: Seat): Point =>
    under(point, (seat === near ? 1 : -1) * (1 + (TEXT_PX / 2 + 2) * frame.px));

  const pieces = posts.map(
    (post, at): Piece => ({
      id: domino(...post.halves).name,
      face: face(post),
      ...layout.post(at),
      look: at === posts.length - 1 ? 'last' : undefined,
    }),
  );
  const charges = posts.flatMap((post, at) =>
    [far, near]
      .filter((seat) => isCharged(post, seat))
      .map((seat): Label => ({ ...beside(layout.post(at), seat), text: `+${post.halves[seat]}` })),
  );

  const trials = liftedMoves(choice)
    .filter((move) => move.kind === 'play')
    .map((move, at) => ({ move, post: postFor(view.table, move), point: layout.place(at) }));
  const bills = trials.flatMap(({ post, point }) =>
    [far, near].map((seat): Label => {
      if (!isCharged(post, seat)) return { ...beside(point, seat), text: t(m.free), look: 'faint' };
      const points = charge(post, seat);
      return { ...beside(point, seat), text: `+${points}`, look: seat === near && points > 0 ? 'warning' : 'strong' };
    }),
  );

  const sides = [far, near].map(
    (seat): Label => ({
      x: 8 * frame.px - frame.width / 2,
      y: (seat === near ? 1 : -1) * (depth - rails[0] + (TEXT_PX / 2 + 3) * frame.px),
      text: t(m.side({ owner: names.person(seat), paid: sum(posts.map((post) => charge(post, seat))) })),
      anchor: 'start',
    }),
  );
  const start: Label[] =
    posts.length + trials.length === 0 ? [{ x: 0, y: -depth / 2, text: t(words.fenceStart), look: 'faint' }] : [];

  return {
    pieces,
    places: trials.map(({ move, post, point }) => ({
      move,
      ...point,
      width: 1,
      height: 2,
      ghost: { face: face(post) },
    })),
    labels: [...sides, ...start, ...charges, ...(marks ? bills : [])],
    bounds: frame,
    backdrop: rails.map((y) => <Line key={y} y={y} layout={layout} />),
  };
}
