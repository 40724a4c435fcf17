import type { Seat } from '../../core/game/game.ts';
import { seatAfter } from '../../core/game/game.ts';
import { listed } from '../../core/language/english.ts';
import type { Names } from '../../core/match/names.ts';
import { pipsIn } from '../../core/tiles/domino.ts';
import { allBest, range, sum } from '../../core/util/lists.ts';
import { seatsOf, sideOf } from '../chain/options.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import type { RoundEnd } from '../chain/words.ts';
import { chainWords, losingHands, pipsOfSides, summed, winnersScore } from '../chain/words.ts';
import type { Event } from '../shared/presenter.ts';
import { prizeOf } from './bonuses.ts';
import type { PartnerOptions } from './options.ts';

function whoWonTheBlock(roundEnd: RoundEnd<PartnerOptions>): string[] {
  const { view, hands, outcome, names } = roundEnd;
  const pips = hands.map(pipsIn);
  if (view.options.blocked === 'side') return ['The lighter pair wins.', ...pipsOfSides(roundEnd)];
  const held = (seats: readonly Seat[]): string => listed(seats.map((seat) => `${names.mid(seat)} ${pips[seat]}`));
  if (view.options.blocked === 'hand')
    return ['The lightest hand wins.', `Lightest: ${held(allBest(range(4), (seat) => -pips[seat]))}.`];
  return [
    'The blocker compares with the next seat.',
    `Their pips: ${held([outcome.by, seatAfter(outcome.by, 4)])}. The lighter wins, or the blocker if level.`,
  ];
}

/** Which bonus the tile that went out has earned, if it earned one. */
const isChuchazo = ({ table }: ChainView): boolean => table.chain?.tile.pips === 0;

function arithmetic(roundEnd: RoundEnd<PartnerOptions>): string[] {
  const { view, hands, outcome, names } = roundEnd;
  const { scoring, count, target } = view.options;
  const { winner, points, bonus = 0, wipes } = outcome;
  const prize = prizeOf(view.table);
  if (winner === null) return [`It is a tie, so nobody scores${prize ? `, and the prize of ${prize} is lost` : ''}.`];
  if (wipes)
    return [
      `${names.act(seatsOf(view.options, winner), 'win')} the round from nought, so both pairs go back to nought.`,
    ];
  const scores = winnersScore(roundEnd);
  if (scoring === 'six-love' && view.scores[winner] === target)
    return [`${scores} 1. ${target === 6 ? 'Six-love!' : `${target} to love!`}`];
  if (scoring !== 'pips') return [`${scores} 1 for the round.`];

  const terms = count === 'all' ? hands.map(pipsIn) : losingHands(roundEnd);
  const feat = isChuchazo(view) ? 'Chuchazo! The last tile was 0-0' : 'Capicúa! The last tile fitted both ends';
  return [
    `${scores} ${count === 'all' ? 'the pips in all four hands' : "the opponents' pips"}: ${summed(terms)}.`,
    ...(bonus ? [`${feat}: ${summed([sum(terms), bonus])}.`] : []),
    ...(prize ? [`The prize for round ${view.round}: ${summed([points - prize, prize])}.`] : []),
  ];
}

function passBonuses({ view: { scores, table, options }, outcome, names }: RoundEnd<PartnerOptions>): string[] {
  return [0, 1].flatMap((side) => {
    const bonus = scores[side] - table.scoresBefore[side] - (side === outcome.winner ? outcome.points : 0);
    return bonus > 0 ? `${names.all(seatsOf(options, side))} also had ${bonus} in pass bonuses.` : [];
  });
}

function announce(
  { seat, move, before, after }: Event<ChainView<PartnerOptions>, ChainMove>,
  names: Names,
): string | undefined {
  const { outcome } = after.table;
  if (outcome?.bonus) return isChuchazo(after) ? 'Chuchazo!' : 'Capicúa!';
  if (outcome?.kind === 'stalemate') return 'The round is blocked!';
  const scorer = move.tile ? seat : seatAfter(seat, 4);
  const bonus = outcome ? 0 : after.scores[scorer] - before.scores[scorer];
  const pair = seatsOf(after.options, sideOf(after.options, scorer));
  return bonus > 0 ? `${move.tile ? 'Opening pass' : 'Pass bonus'}! ${names.act(pair, 'score')} ${bonus}.` : undefined;
}

function stakes({ table }: ChainView<PartnerOptions>): string[] {
  const prize = prizeOf(table);
  return prize ? [`This round's prize is ${prize}.`] : [];
}

export const partnerWords = chainWords<PartnerOptions>({
  stalemate: 'Blocked',
  explainPoints: (roundEnd) => [
    ...(roundEnd.outcome.kind === 'stalemate' ? whoWonTheBlock(roundEnd) : []),
    ...arithmetic(roundEnd),
    ...passBonuses(roundEnd),
  ],
  announce,
  stakes,
  tips: { playing: "A tile marked ▲ fits. Play your long numbers, and leave your partner's open." },
});
