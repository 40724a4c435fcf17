import type { HandMove } from '../../core/game/rounds.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { minus } from '../../core/util/lists.ts';
import type { LineStep } from '../../search/endgame/open-endgame.ts';

/** The match as it would be seen if `line` were played from a position. */
export function along(seen: Perspective, from: number, line: readonly LineStep[]): Perspective {
  const end = from + line.length;
  const view = (position = end): ReturnType<Perspective['view']> =>
    position > from ? line[position - from - 1].after : seen.view(position);
  const laidBy = (position: number): HandMove['tile'][] =>
    line.slice(0, Math.max(0, position - from)).map(({ move }) => (move as HandMove).tile);
  return {
    ...seen,
    view,
    steps: [...seen.steps.slice(0, from), ...line],
    position: end,
    seatToMove: (position) => view(position).turn,
    legal: () => [],
    unseen: (position = end) =>
      minus(seen.unseen(from), [...laidBy(position).filter((tile) => tile !== null), ...view(position).hand]),
    ending: (position = end) => (position > from ? null : seen.ending(position)),
    roundStart: (position = end) => seen.roundStart(Math.min(position, from)),
  };
}
