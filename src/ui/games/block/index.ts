import type { BlockOptions, DrawOptions } from '../../../games/block/options.ts';
import type { LineMove, LineView } from '../../../games/line/state.ts';
import { backs, lying, upright } from '../../art/domino.ts';
import { beside } from '../../art/picture.ts';
import type { Presenter } from '../../parts/presenter.ts';
import { chainLayout } from '../line/chain-picture.ts';
import { lineReasons } from '../line/reasons.ts';
import { lineTable } from '../line/Table.tsx';
import type { Reckoning } from '../line/words.ts';
import { lineWords, losingHands, pipsOfSides, summed, winnersScore } from '../line/words.ts';
import { blockLesson, drawLesson } from './lesson.ts';

function reckon(reckoning: Reckoning<BlockOptions>): string[] {
  const { kind, winner, points, pips } = reckoning.outcome;
  const how = kind === 'stalemate' ? ['The fewest pips win.', ...pipsOfSides(reckoning)] : [];
  if (winner === null) return [...how, 'The fewest pips are tied, so nobody scores.'];
  const [scores, against] = [winnersScore(reckoning), losingHands(reckoning)];
  if (reckoning.view.options.scoring === 'games') return [...how, `${scores} 1 for the round.`];
  if (kind === 'stalemate')
    return [...how, `${scores} the difference: ${against.join(' + ')} - ${pips[winner]} = ${points}.`];
  return [`${scores} the opponents' pips: ${summed(against)}.`];
}

export const blockPresenter: Presenter<LineView<BlockOptions>, LineMove> = {
  ...lineWords({
    stalemate: 'Stalemate',
    reckon,
    tips: { playing: 'A tile marked ▲ matches an open end, L or R. Shed doubles and heavy tiles.' },
  }),
  newTable: lineTable,
  layout: chainLayout,
  reasons: lineReasons(),
  lesson: blockLesson,
  rows: ({ players }) => (players > 4 ? 18 : 19),
  emblem: () => beside([lying(4, 6, 'pips'), upright(6, 6, 'pips'), lying(6, 2, 'pips')]),
};

export const drawPresenter: Presenter<LineView<DrawOptions>, LineMove> = {
  ...blockPresenter,
  lesson: drawLesson,
  emblem: () => beside([beside([upright(5, 5, 'pips'), lying(5, 3, 'pips')]), ['◂'], backs(4, 12)], 1),
};
