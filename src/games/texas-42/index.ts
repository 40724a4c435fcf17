import { matchLength, playersOption, roundsOption, targetOption } from '../../core/game/options.ts';
import { playedInRounds } from '../../core/game/rounds.ts';
import { parseMove, writeMove } from './notation.ts';
import { fortyTwoRules } from './rules.ts';
import { SEATS } from './state.ts';

const TARGETS = { marks: 7, points: 250 };

export const texas42 = playedInRounds(fortyTwoRules, {
  id: 'texas-42',
  name: 'Texas 42',
  blurb: 'Two pairs bid, name trumps and take tricks.',
  aliases: { '42': {}, 'forty-two': {} },
  unit: ({ scoring }) => (scoring === 'marks' ? 'mark' : 'point'),
  options: [
    playersOption(SEATS, SEATS, SEATS),
    {
      key: 'scoring',
      kind: 'choice',
      choices: ['marks', 'points'],
      help: 'a round is worth a mark for making or setting the bid, or the points taken',
      usual: 'marks',
    },
    targetOption(`${TARGETS.marks} marks, or ${TARGETS.points} points`, 1),
    roundsOption('play to the target'),
    { key: 'first', kind: 'number', min: 1, max: SEATS, help: 'the seat that calls first in round 1', usual: '1' },
    {
      key: 'allPass',
      kind: 'choice',
      choices: ['redeal', 'force'],
      help: 'if nobody bids, deal again, or make the last seat bid',
      usual: 'redeal',
    },
    { key: 'nello', kind: 'switch', help: 'a bidder of 42 or more may play to take no trick at all', usual: 'off' },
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
