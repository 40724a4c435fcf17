import type { Seat } from '../../core/game/game.ts';
import { seatAfter } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { Names } from '../../core/match/names.ts';
import { pipsIn } from '../../core/tiles/domino.ts';
import { allBest, range, sum } from '../../core/util/lists.ts';
import { seatsOf, sideOf } from '../chain/options.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import { m as chain } from '../chain/words.en.ts';
import type { RoundEnd } from '../chain/words.ts';
import { chainWords, losingHands, pipsOfSides, summed, winnersOf } from '../chain/words.ts';
import type { Event } from '../shared/presenter.ts';
import { prizeOf } from './bonuses.ts';
import type { PartnerOptions } from './options.ts';
import { m } from './words.en.ts';

function whoWonTheBlock(roundEnd: RoundEnd<PartnerOptions>): Message[] {
  const { view, hands, outcome, names } = roundEnd;
  const pips = hands.map(pipsIn);
  if (view.options.blocked === 'side') return [m.lighterPairWins, ...pipsOfSides(roundEnd)];
  const held = (seats: readonly Seat[]): { who: Person; pips: number }[] =>
    seats.map((seat) => ({ who: names.person(seat), pips: pips[seat] }));
  if (view.options.blocked === 'hand')
    return [m.lightestHandWins, m.lightest({ hands: held(allBest(range(4), (seat) => -pips[seat])) })];
  return [m.blockerCompares, m.compared({ hands: held([outcome.by, seatAfter(outcome.by, 4)]) })];
}

/** Whether a bonus for the tile that went out is a chuchazo, and not a capicúa. */
const isChuchazo = ({ table }: ChainView): boolean => table.chain?.tile.pips === 0;

function arithmetic(roundEnd: RoundEnd<PartnerOptions>): Message[] {
  const { view, hands, outcome } = roundEnd;
  const { scoring, count, target } = view.options;
  const { winner, points, bonus = 0, wipes } = outcome;
  const prize = prizeOf(view.table);
  if (winner === null) return [m.tied({ prize })];
  const people = winnersOf(roundEnd);
  if (wipes) return [m.backToNought({ people })];
  if (scoring === 'six-love' && view.scores[winner] === target) return [m.sixLove({ people, target })];
  if (scoring !== 'pips') return [chain.scoresOne({ people })];

  const terms = count === 'all' ? hands.map(pipsIn) : losingHands(roundEnd);
  const feat = isChuchazo(view) ? m.chuchazoAdds : m.capicuaAdds;
  return [
    (count === 'all' ? m.scoresAllHands : chain.scoresOpponents)({ people, sum: summed(terms) }),
    ...(bonus ? [feat({ sum: summed([sum(terms), bonus]) })] : []),
    ...(prize ? [m.prizeAdds({ round: view.round, sum: summed([points - prize, prize]) })] : []),
  ];
}

function passBonuses({ view: { scores, table, options }, outcome, names }: RoundEnd<PartnerOptions>): Message[] {
  return [0, 1].flatMap((side) => {
    const bonus = scores[side] - table.scoresBefore[side] - (side === outcome.winner ? outcome.points : 0);
    return bonus > 0 ? m.hadPassBonuses({ people: names.people(seatsOf(options, side)), points: bonus }) : [];
  });
}

function announce(
  { seat, move, before, after }: Event<ChainView<PartnerOptions>, ChainMove>,
  names: Names,
): Message | undefined {
  const { outcome } = after.table;
  if (outcome?.bonus) return isChuchazo(after) ? m.chuchazo : m.capicua;
  if (outcome?.kind === 'stalemate') return m.roundBlocked;
  const scorer = move.tile ? seat : seatAfter(seat, 4);
  const bonus = outcome ? 0 : after.scores[scorer] - before.scores[scorer];
  const people = names.people(seatsOf(after.options, sideOf(after.options, scorer)));
  return bonus > 0 ? (move.tile ? m.openingPass : m.passBonus)({ people, points: bonus }) : undefined;
}

function stakes({ table }: ChainView<PartnerOptions>): Message[] {
  const prize = prizeOf(table);
  return prize ? [m.prizeAtStake({ prize })] : [];
}

export const partnerWords = chainWords<PartnerOptions>({
  stalemate: m.blocked,
  explainPoints: (roundEnd) => [
    ...(roundEnd.outcome.kind === 'stalemate' ? whoWonTheBlock(roundEnd) : []),
    ...arithmetic(roundEnd),
    ...passBonuses(roundEnd),
  ],
  announce,
  stakes,
  tips: { playing: m.tipPlaying },
});
