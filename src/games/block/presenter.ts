import { backs, lying, upright } from '../../terminal/drawing/domino.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { chainLayout } from '../../terminal/tables/chain/chain-picture.ts';
import { chainRenderer } from '../../terminal/tables/chain/Table.tsx';
import { chainReasons } from '../chain/reasons.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import type { RoundEnd } from '../chain/words.ts';
import { chainWords, losingHands, pipsOfSides, summed, winnersScore } from '../chain/words.ts';
import type { Presenter } from '../shared/presenter.ts';
import { blockLesson, drawLesson } from './guide.ts';
import type { BlockOptions, DrawOptions } from './options.ts';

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
