import { matchLength, playersOption, roundsOption, targetOption, usually } from '../../core/game/options.ts';
import { playedInRounds } from '../../core/game/rounds.ts';
import { m } from './messages.en.ts';
import { parseMove, writeMove } from './notation.ts';
import { fortyTwoRules } from './rules.ts';
import { SEATS } from './state.ts';

const TARGETS = { marks: 7, points: 250 };

export const texas42 = playedInRounds(fortyTwoRules, {
  id: 'texas-42',
  name: m.name,
  blurb: m.blurb,
  aliases: { '42': {}, 'forty-two': {} },
  unit: ({ scoring }) => (scoring === 'marks' ? 'mark' : 'point'),
  options: [
    playersOption(SEATS, SEATS, SEATS),
    {
      key: 'scoring',
      kind: 'choice',
      choices: ['marks', 'points'],
      help: m.scoringHelp,
      usual: usually('marks'),
    },
    targetOption(m.usualTarget(TARGETS), 1),
    roundsOption(m.usualRounds),
    { key: 'first', kind: 'number', min: 1, max: SEATS, help: m.firstHelp, usual: usually(1) },
    {
      key: 'allPass',
      kind: 'choice',
      choices: ['redeal', 'force'],
      help: m.allPassHelp,
      usual: usually('redeal'),
    },
    { key: 'nello', kind: 'switch', help: m.nelloHelp, usual: m.off },
  ],
  settle(given) {
    const { first = 1, scoring = 'marks', allPass = 'redeal', nello = false } = given;
    return { players: SEATS, ...matchLength(given, TARGETS[scoring]), first, scoring, allPass, nello };
  },
  highestTarget: ({ scoring }) => (scoring === 'marks' ? 1000 : 30_000),
  shortRounds: 4,
  notation: ['pass', 'bid 30', 'trump 4', 'trump doubles', 'trump none', 'nello', 'play 6-4'],
  parseMove,
  writeMove,
});
