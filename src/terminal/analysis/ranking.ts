import { m as lookBack } from '../../client/look-back/messages.en.ts';
import { LEADING } from '../../client/look-back/review.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import { percent, signed } from '../../coach/advice/figures.ts';
import type { Move } from '../../core/game/game.ts';
import { unitOf } from '../../core/game/game.ts';
import { Names } from '../../core/match/names.ts';
import { range, times } from '../../core/util/lists.ts';
import { chosen, faint, helpful, strong } from '../drawing/palette.ts';
import { indented, tabulated, widthOf, wrapped } from '../drawing/picture.ts';
import { clickable } from '../tty/targets.ts';
import { m } from './messages.en.ts';

/** The leading moves on one line, with `picked` among them. A click picks another. */
export function rankingLine(advice: Advice, picked: number, columns: number, played?: number): string {
  const { t } = advice;
  const { length } = advice.analysis;
  const entry = (rank: number): string => {
    const move = `${advice.nameOf(rank)} ${advice.figuresOf(rank)}`;
    const text = rank === played ? t(lookBack.played({ move })) : move;
    return clickable(`row:${rank}`, rank === picked ? chosen(`▸${text}`) : ` ${text}`);
  };
  const wanted = [...new Set([picked, 0, played ?? 0, ...range(length)])];
  const lineOf = (label: string, count: number): string => {
    const ranks = wanted.slice(0, count).sort((a, b) => a - b);
    return `${faint(label)} ${ranks.map(entry).join(' ')}`;
  };
  const unit = unitOf(advice.seen);
  const [full, short] = [t(m.figures({ unit })), t(m.figuresShort({ unit }))];
  const counts = times(Math.min(length, 2 * LEADING), (index) => index + 1);
  const most = (label: string): number => counts.findLast((count) => widthOf(lineOf(label, count)) <= columns) ?? 0;
  // A second move to compare with is worth more than the longer label.
  const label = most(full) >= Math.min(2, Math.max(1, most(short))) ? full : short;
  return lineOf(label, Math.max(1, most(label)));
}

/** The moves of these ranks as a table, in the notation that can be typed. */
export function rankingGrid(advice: Advice, ranks: readonly number[], played?: number): string[] {
  const { t, analysis, seen } = advice;
  const isAnyProved = analysis.some(({ proved }) => proved);
  const moveAt = (rank: number): string => seen.game.writeMove(analysis[rank].move);
  const [heading, ...rows] = tabulated(
    [
      [
        t(lookBack.moveColumn),
        t(lookBack.winsColumn),
        t(lookBack.pointsColumn({ unit: unitOf(seen) })),
        ...(isAnyProved ? [''] : []),
      ],
      ...ranks.map((rank) => [
        rank === played ? t(lookBack.played({ move: moveAt(rank) })) : moveAt(rank),
        percent(analysis[rank].winChance),
        signed(analysis[rank].points),
        ...(isAnyProved ? [analysis[rank].proved ? t(lookBack.proved) : ''] : []),
      ]),
    ],
    1,
  );
  return [faint(heading), ...rows];
}

/** Perfect play from the best move on, in notation. Nothing unless the ending is solved. */
export function lineInWords({ t, analysis: [{ line }], seen }: Advice): string[] {
  const names = new Names(seen.seats, { t });
  const steps = line?.map(({ seat, move }) => ({ who: names.person(seat), move: seen.game.writeMove(move) }));
  return steps ? [t(m.bestLine({ steps }))] : [];
}

/** Every move, each over its reason. */
export function rankingWithReasons(advice: Advice, columns = Number.POSITIVE_INFINITY): string[] {
  const [heading, ...rows] = rankingGrid(advice, range(advice.analysis.length));
  return [
    heading,
    ...rows.flatMap((row, rank) => [strong(row), ...indented(wrapped(advice.reasonFor(rank), columns - 2), 2)]),
    ...lineInWords(advice).flatMap((line) => ['', ...wrapped(line, columns)]),
  ];
}

/** A hint under the table: the leading moves, and the reason for the one that is pointed at. */
export function hintLines(hint: Advice, pointedAt: Move | null, columns: number): string[] {
  const rank = pointedAt ? hint.rankOf(pointedAt) : 0;
  const label = `${hint.t(m.hint)} `;
  return [helpful(label) + rankingLine(hint, rank, columns - widthOf(label)), helpful(hint.reasonFor(rank))];
}
