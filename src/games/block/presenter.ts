import type { Message } from '../../core/language/message.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import { m as chain } from '../chain/words.en.ts';
import type { RoundEnd } from '../chain/words.ts';
import { chainWords, losingHands, pipsOfSides, summed, winnersOf } from '../chain/words.ts';
import type { Presenter } from '../shared/presenter.ts';
import type { BlockOptions, DrawOptions } from './options.ts';
import { m } from './words.en.ts';

function explainPoints(roundEnd: RoundEnd<BlockOptions>): Message[] {
  const { kind, winner, points, pips } = roundEnd.outcome;
  const how = kind === 'stalemate' ? [chain.fewestPipsWin, ...pipsOfSides(roundEnd)] : [];
  if (winner === null) return [...how, m.tied];
  const [people, against] = [winnersOf(roundEnd), losingHands(roundEnd)];
  if (roundEnd.view.options.scoring === 'games') return [...how, chain.scoresOne({ people })];
  if (kind === 'stalemate')
    return [...how, m.scoresDifference({ people, sum: `${against.join(' + ')} - ${pips[winner]} = ${points}` })];
  return [chain.scoresOpponents({ people, sum: summed(against) })];
}

export const blockPresenter: Presenter<ChainView<BlockOptions>, ChainMove> = {
  ...chainWords({ explainPoints, tips: { playing: m.tipPlaying } }),
};

export const drawPresenter: Presenter<ChainView<DrawOptions>, ChainMove> = blockPresenter;
