import { matchLength, playersOption, roundsOption, targetOption, usually } from '../../core/game/options.ts';
import { playedInRounds } from '../../core/game/rounds.ts';
import { parseRowMove, writeRowMove } from '../shared/row.ts';
import { m } from './messages.en.ts';
import { cantonRules } from './rules.ts';

/** For two, three and four players. */
const TARGETS = [1000, 700, 500];

export const canton = playedInRounds(cantonRules, {
  id: 'canton',
  name: m.name,
  blurb: m.blurb,

  options: [
    playersOption(2, 4, 2),
    targetOption(m.usualTarget, 50),
    roundsOption(m.usualRounds),
    {
      key: 'drawAfter',
      kind: 'choice',
      choices: ['meld', 'play'],
      help: m.drawAfterHelp,
      usual: usually('meld'),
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
