import type { Seat } from '../../core/game/game.ts';
import {
  handOption,
  matchLength,
  playersOption,
  roundsOption,
  targetOption,
  usually,
} from '../../core/game/options.ts';
import type { RoundRules, Standing } from '../../core/game/rounds.ts';
import { mover, playedInRounds } from '../../core/game/rounds.ts';
import { countOf } from '../chain/count.ts';
import { m as chains } from '../chain/messages.en.ts';
import { CHAIN_GAME } from '../chain/notation.ts';
import type { With } from '../chain/options.ts';
import { checked, chipOutOption, firstOption, teamsOption } from '../chain/options.ts';
import { NOBODY } from '../chain/outcome.ts';
import type { PublishedChain } from '../chain/rules.ts';
import { chainRules } from '../chain/rules.ts';
import type { ChainMove, ChainState } from '../chain/state.ts';
import { m } from './messages.en.ts';

export type FivesAndThreesOptions = With<'teams' | 'chipOut' | 'first'>;

export const fivesAndThreesIn = (count: number): number =>
  (count % 5 === 0 ? count / 5 : 0) + (count % 3 === 0 ? count / 3 : 0);

export const withChipOut = (points: number, chipsOut: boolean): number => points + Number(chipsOut);

/** The target must be hit exactly, so points that would pass it are not scored at all. */
export function pegged({ options: { target }, scores }: Standing, seat: Seat, points: number): number {
  return target !== undefined && scores[seat] + points > target ? 0 : points;
}

const line = chainRules<FivesAndThreesOptions>({
  name: m.name,
  playPoints: (table, chain, chipsOut) =>
    pegged(table, mover(table), withChipOut(fivesAndThreesIn(countOf(chain)), chipsOut)),
  outcome: () => ({ ...NOBODY, points: 0 }),
});

export const fivesAndThreesRules: RoundRules<
  ChainState<FivesAndThreesOptions>,
  ChainMove,
  PublishedChain & { readonly count: number }
> = {
  ...line,
  publish: (table) => ({ ...line.publish(table), count: table.chain ? countOf(table.chain) : 0 }),
};

export const fivesAndThrees = playedInRounds(fivesAndThreesRules, {
  ...CHAIN_GAME,
  id: 'fives-and-threes',
  name: m.name,
  blurb: m.blurb,
  aliases: { '5s-and-3s': {}, 'threes-and-fives': {}, '3s-and-5s': {}, 'cincos-y-treses': {} },

  options: [
    playersOption(2, 4, 2),
    { ...targetOption(usually(61), 1), help: m.targetHelp },
    roundsOption(chains.toTheTarget),
    handOption(14, chains.usualHand({ hand: 5 })),
    teamsOption([4], chains.onForFour),
    chipOutOption(usually('both')),
    firstOption(4, usually(1)),
  ],

  settle(given) {
    const { players = 2, hand = players === 2 ? 7 : 5, teams = players === 4, chipOut = 'both', first = 1 } = given;
    return checked({ players, ...matchLength(given, 61), hand, teams, chipOut, first });
  },
});
