import type { Options } from '../../core/game/options.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { times } from '../../core/util/lists.ts';
import { engineOf, setWithoutEngine, starterOf } from './engines.ts';
import { m } from './pad.en.ts';
import type { PadRules } from './pad.ts';

/** The pad of a game with an engine in each round, where everyone adds what is left in their own hand. */
export const enginePad = <O extends Options & { readonly set: number }>(
  worthOf: (options: O, tile: Domino) => number,
): PadRules<O> => ({
  options: ['set', 'rounds'],
  form: ({ options, number }) => ({
    figures: times(options.players, (seat) => ({ key: 'hands', seat })),
    tiles: { set: setWithoutEngine(options, number), worthOf: (tile) => worthOf(options, tile) },
  }),
  score: (_table, { hands = [] }) => ({ gains: hands }),
  opener: ({ options, number, first }) => ({
    // The engine counts from seat 1, which is whoever started.
    seats: [starterOf(options, number + (first ?? 0))],
    rotates: true,
    news: (who) => m.opens({ who: who ?? '' }),
  }),
  engine: ({ options, number }) => engineOf(options, number),
});
