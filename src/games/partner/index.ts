import { seatAfter } from '../../core/game/game.ts';
import { mover, playedInRounds, type Standing } from '../../core/game/rounds.ts';
import { isDouble, pipsIn } from '../../core/tiles/domino.ts';
import { allBest, range, sum } from '../../core/util/lists.ts';
import { CHAIN_GAME, highestTargetBy } from '../chain/notation.ts';
import { sideOf } from '../chain/options.ts';
import type { Settlement, Won } from '../chain/outcome.ts';
import { lightestSide, NOBODY, pipsAgainst, wonBy } from '../chain/outcome.ts';
import type { Finish } from '../chain/rules.ts';
import { chainRules } from '../chain/rules.ts';
import type { ChainState } from '../chain/state.ts';
import { bonusFor, lastTileBonus, openingPassOn, prizeOf } from './bonuses.ts';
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

/** What a round pays, once it is known who won it, how many pips count, and what the last tile adds. */
export function settlementOf(table: Standing<PartnerOptions>, won: Won, counted: number, bonus: number): Settlement {
  const { options, scores } = table;
  const { winner, leader } = won;
  if (winner === null) return { winner, leader, points: 0 };
  if (options.scoring === 'six-love' && scores[winner] === 0 && scores[1 - winner] > 0)
    return { winner, leader: null, points: 0, wipes: true };
  if (options.scoring !== 'pips') return { winner, leader, points: 1 };
  return { winner, leader, points: counted + bonus + prizeOf(table), bonus };
}

function outcome(finish: Finish<PartnerOptions>): Settlement {
  const { kind, table, move, seat, pips } = finish;
  const won = kind === 'chip-out' ? wonBy(table.options, seat) : blockWinner(finish);
  const counted = table.options.count === 'all' || won.winner === null ? sum(pips) : pipsAgainst(pips, won.winner);
  return settlementOf(table, won, counted, kind === 'chip-out' && move.tile ? lastTileBonus(table, move.tile) : 0);
}

const knockPoints = (table: ChainState<PartnerOptions>): number =>
  table.knocks === 2 ? bonusFor(table, seatAfter(mover(table), 4), table.options.passBonus) : 0;

/** The opening pass. */
function playPoints(table: ChainState<PartnerOptions>): number {
  const { chain, knocks, options } = table;
  if (!chain || chain.before || knocks !== 1) return 0;
  return bonusFor(table, mover(table), openingPassOn(options, isDouble(chain.tile)));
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
    jamaicano: { style: 'jamaican' },
    jamaiquino: { style: 'jamaican' },
  },
  options: PARTNER_OPTIONS,
  settle: settlePartner,
  highestTarget: highestTargetBy,
});
