import { chainReasons } from '../chain/reasons.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import type { RoundEnd } from '../chain/words.ts';
import { chainWords, losingHands, pipsOfSides, summed, winnersScore } from '../chain/words.ts';
import type { Presenter } from '../shared/presenter.ts';
import { blockGuide, drawGuide } from './guide.ts';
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
  reasons: chainReasons(),
  guide: blockGuide,
};

export const drawPresenter: Presenter<ChainView<DrawOptions>, ChainMove> = {
  ...blockPresenter,
  guide: drawGuide,
};
