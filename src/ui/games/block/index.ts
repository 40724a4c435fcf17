import type { BlockOptions, DrawOptions } from '../../../games/block/options.ts';
import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { backs, lying, upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import { chainLayout } from '../chain/chain-picture.ts';
import { chainReasons } from '../chain/reasons.ts';
import { chainRenderer } from '../chain/Table.tsx';
import type { RoundEnd } from '../chain/words.ts';
import { chainWords, losingHands, pipsOfSides, summed, winnersScore } from '../chain/words.ts';
import type { Presenter } from '../presenter.ts';
import { blockLesson, drawLesson } from './lesson.ts';

function explainPoints(roundEnd: RoundEnd<BlockOptions>): string[] {
  const { kind, winner, points, pips } = roundEnd.outcome;
  const how = kind === 'stalemate' ? ['The fewest pips win.', ...pipsOfSides(roundEnd)] : [];
  if (winner === null) return [...how, 'The fewest pips are tied, so nobody scores.'];
  const [scores, against] = [winnersScore(roundEnd), losingHands(roundEnd)];
  if (roundEnd.view.options.scoring === 'games') return [...how, `${scores} 1 for the round.`];
  if (kind === 'stalemate')
    return [...how, `${scores} the difference: ${against.join(' + ')} - ${pips[winner]} = ${points}.`];
  return [`${scores} the opponents' pips: ${summed(against)}.`];
}

export const blockPresenter: Presenter<ChainView<BlockOptions>, ChainMove> = {
  ...chainWords({
    stalemate: 'Stalemate',
    explainPoints,
    tips: { playing: 'A tile marked ▲ matches an open end, L or R. Shed doubles and heavy tiles.' },
  }),
  newRenderer: chainRenderer,
  layout: chainLayout,
  reasons: chainReasons(),
  lesson: blockLesson,
  rows: ({ players }) => (players > 4 ? 18 : 19),
  emblem: () => beside([lying(4, 6, 'pips'), upright(6, 6, 'pips'), lying(6, 2, 'pips')]),
};

export const drawPresenter: Presenter<ChainView<DrawOptions>, ChainMove> = {
  ...blockPresenter,
  lesson: drawLesson,
  emblem: () => beside([beside([upright(5, 5, 'pips'), lying(5, 3, 'pips')]), ['◂'], backs(4, 12)], 1),
};
