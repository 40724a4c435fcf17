import {
  handOption,
  matchLength,
  playersOption,
  roundsOption,
  targetOption,
  usually,
} from '../../core/game/options.ts';
import type { RoundRules } from '../../core/game/rounds.ts';
import { playedInRounds } from '../../core/game/rounds.ts';
import { armOf } from '../chain/chain.ts';
import { countOf } from '../chain/count.ts';
import { m as chains } from '../chain/messages.en.ts';
import { CHAIN_GAME } from '../chain/notation.ts';
import type { With } from '../chain/options.ts';
import { checked, DRAWING_OPTIONS, firstOption, openingOption, teamsOption } from '../chain/options.ts';
import { lightestSide, pipsAgainst, wonBy } from '../chain/outcome.ts';
import type { PublishedChain } from '../chain/rules.ts';
import { chainRules, published } from '../chain/rules.ts';
import type { ChainMove, ChainState } from '../chain/state.ts';
import { m } from './messages.en.ts';

export type AllFivesOptions = With<'teams' | 'opening' | 'drawing' | 'sleepers' | 'spinner'>;

export interface PublishedFives extends PublishedChain {
  readonly count: number;
  readonly spinner: string | null;
  readonly arms: Readonly<Record<'up' | 'down', PublishedChain['chain']>>;
}

export const fivesIn = (count: number): number => (count % 5 === 0 ? count : 0);

export const toNearestFive = (pips: number): number => 5 * Math.round(pips / 5);

const line = chainRules<AllFivesOptions>({
  name: m.name,
  playPoints: (_table, chain) => fivesIn(countOf(chain)),

  outcome({ kind, table: { options }, seat, hands, pips }) {
    const { winner, leader } = kind === 'chip-out' ? wonBy(options, seat) : lightestSide(options, hands, pips);
    return { winner, leader, points: winner === null ? 0 : toNearestFive(pipsAgainst(pips, winner)) };
  },
});

export const allFivesRules: RoundRules<ChainState<AllFivesOptions>, ChainMove, PublishedFives> = {
  ...line,
  publish: (table) => ({
    ...line.publish(table),
    count: table.chain ? countOf(table.chain) : 0,
    spinner: table.chain?.spinner?.tile.name ?? null,
    arms: { up: published(armOf(table.chain, 'up')), down: published(armOf(table.chain, 'down')) },
  }),
};

export const allFives = playedInRounds(allFivesRules, {
  ...CHAIN_GAME,
  id: 'all-fives',
  name: m.name,
  blurb: m.blurb,
  aliases: { fives: {}, '5s': {}, 'all-5s': {}, muggins: { spinner: false }, cincos: {}, 'todos-cincos': {} },
  notation: ['play 6-6', 'play 5-3 left', 'play 5-1 up', 'draw', 'knock'],

  options: [
    playersOption(2, 4, 2),
    targetOption(usually(150), 25),
    roundsOption(chains.toTheTarget),
    handOption(14, chains.usualHand({ hand: 5 })),
    teamsOption([4], chains.onForFour),
    {
      key: 'spinner',
      kind: 'switch',
      help: m.spinnerHelp,
      usual: chains.on,
    },
    openingOption(usually('winner')),
    firstOption(4),
    ...DRAWING_OPTIONS,
  ],

  settle(given) {
    const { players = 2, hand = players === 2 ? 7 : 5, teams = players === 4, spinner = true, first } = given;
    const { opening = 'winner', drawing = 'until-playable', sleepers = 0 } = given;
    return checked({ players, ...matchLength(given, 150), hand, teams, spinner, opening, first, drawing, sleepers });
  },
});
