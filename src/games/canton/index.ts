import { matchLength, playersOption, roundsOption, targetOption } from '../../core/game/options.ts';
import { playedInRounds } from '../../core/game/rounds.ts';
import { parseRowMove, writeRowMove } from '../shared/row.ts';
import { cantonRules } from './rules.ts';

/** For two, three and four players. */
const TARGETS = [1000, 700, 500];

export const canton = playedInRounds(cantonRules, {
  id: 'canton',
  name: 'Canton',
  blurb: 'Take tiles off the row by making 12, 10, 20 or 30.',

  options: [
    playersOption(2, 4, 2),
    targetOption('1,000 for two players, 700 for three, 500 for four', 50),
    roundsOption('play to the target'),
    {
      key: 'drawAfter',
      kind: 'choice',
      choices: ['meld', 'play'],
      help: 'draw only after a meld, or after every play, which rewards skill more',
      usual: 'meld',
    },
  ],

  settle(given) {
    const players = given.players ?? 2;
    return { players, ...matchLength(given, TARGETS[players - 2]), drawAfter: given.drawAfter ?? 'meld' };
  },

  cut: { index: 0, turned: ({ options }) => options.players },
  highestTarget: () => 100_000,

  notation: ['pair 6-2 left', 'triplet 6-2 ends', 'discard 6-2 right'],
  parseMove: parseRowMove,
  writeMove: writeRowMove,
});
