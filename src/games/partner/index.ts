import type { Seat } from '../../core/game/game.ts';
import { seatAfter } from '../../core/game/game.ts';
import { mover, playedInRounds } from '../../core/game/rounds.ts';
import { isDouble, pipsIn } from '../../core/tiles/domino.ts';
import { allBest, range, sum } from '../../core/util/lists.ts';
import { CHAIN_GAME, highestTargetBy } from '../chain/notation.ts';
import { sideOf } from '../chain/options.ts';
import type { Settlement, Won } from '../chain/outcome.ts';
import { lightestSide, NOBODY, pipsAgainst, wonBy } from '../chain/outcome.ts';
import type { Finish } from '../chain/rules.ts';
import { chainRules } from '../chain/rules.ts';
import type { ChainState } from '../chain/state.ts';
import { lastTileBonus, prizeOf } from './bonuses.ts';
import { m } from './messages.en.ts';
import type { PartnerOptions } from './options.ts';
import { PARTNER_OPTIONS, settlePartner } from './options.ts';

function blockWinner({ table: { options }, seat, hands, pips }: Finish<PartnerOptions>): Won {
  if (options.blocked === 'side') return lightestSide(options, hands, pips);
  const rivals = options.blocked === 'blocker' ? [seat, seatAfter(seat, 4)] : range(4);
  const [lightest, ...level] = allBest(rivals, (rival) => -pipsIn(hands[rival]));
  const tied =
    options.blocked === 'hand' && level.some((other) => sideOf(options, other) !== sideOf(options, lightest));
  return tied ? NOBODY : wonBy(options, lightest);
}

function outcome(finish: Finish<PartnerOptions>): Settlement {
  const { kind, table, move, seat, pips } = finish;
  const { options, scores } = table;
  const { winner, leader } = kind === 'chip-out' ? wonBy(options, seat) : blockWinner(finish);
  if (winner === null) return { winner, leader, points: 0 };
  if (options.scoring === 'six-love' && scores[winner] === 0 && scores[1 - winner] > 0)
    return { winner, leader: null, points: 0, wipes: true };
  if (options.scoring !== 'pips') return { winner, leader, points: 1 };

  const bonus = kind === 'chip-out' && move.tile ? lastTileBonus(table, move.tile) : 0;
  const counted = options.count === 'all' ? sum(pips) : pipsAgainst(pips, winner);
  return { winner, leader, points: counted + bonus + prizeOf(table), bonus };
}

/** A pass bonus is given only where pips are scored, and never wins the match. */
function bonusFor({ options, scores }: ChainState<PartnerOptions>, seat: Seat, bonus: number): number {
  const { scoring, target = Number.POSITIVE_INFINITY } = options;
  return scoring === 'pips' && scores[seat] + bonus < target ? bonus : 0;
}

const knockPoints = (table: ChainState<PartnerOptions>): number =>
  table.knocks === 2 ? bonusFor(table, seatAfter(mover(table), 4), table.options.passBonus) : 0;

/** The opening pass. */
function playPoints(table: ChainState<PartnerOptions>): number {
  const { chain, knocks, options } = table;
  if (!chain || chain.before || knocks !== 1) return 0;
  return bonusFor(table, mover(table), options.openingPass * (isDouble(chain.tile) ? 1 : 2));
}

export const partnerRules = chainRules<PartnerOptions>({ name: m.name, outcome, knockPoints, playPoints });

export const partner = playedInRounds(partnerRules, {
  ...CHAIN_GAME,
  id: 'partner',
  name: m.name,
  blurb: m.blurb,
  aliases: {
    partners: {},
    partnership: {},
    latin: {},
    spanish: { style: 'spanish' },
    'puerto-rican': { style: 'puerto-rican' },
    quinientos: { style: 'quinientos' },
    dominican: { style: 'dominican' },
    cuban: { style: 'cuban' },
    jamaican: { style: 'jamaican' },
    parejas: {},
    'por-parejas': {},
    'domino-por-parejas': {},
    latino: {},
    espanol: { style: 'spanish' },
    puertorriqueno: { style: 'puerto-rican' },
    dominicano: { style: 'dominican' },
    cubano: { style: 'cuban' },
    jamaiquino: { style: 'jamaican' },
  },
  options: PARTNER_OPTIONS,
  settle: settlePartner,
  highestTarget: highestTargetBy,
});
