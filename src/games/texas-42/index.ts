import { parseDomino } from '../../tiles/domino.ts';
import { matchLength, playersOption, roundsOption, targetOption } from '../options.ts';
import { playedInRounds } from '../rounds.ts';
import { fortyTwoRules, trumpsWord } from './rules.ts';
import type { FortyTwoMove } from './state.ts';
import { PASS, SEATS } from './state.ts';
import type { Trumps } from './suits.ts';
import { DOUBLES, FOLLOW_ME, NELLO } from './suits.ts';

const TARGETS = { marks: 7, points: 250 };

const SUIT_WORDS = ['blank', 'one', 'two', 'three', 'four', 'five', 'six'];

function trumpsIn(word: string): Trumps | null {
  if (/^(none|no|follow-?me)$/.test(word)) return FOLLOW_ME;
  if (/^doubles?$/.test(word)) return DOUBLES;
  const number = SUIT_WORDS.findIndex((name, suit) => new RegExp(`^(${name}|${suit})('?s|es)?$`).test(word));
  return word === 'nello' ? NELLO : number < 0 ? null : number;
}

function readMove(words: readonly string[]): FortyTwoMove | null {
  const [verb, word = '', ...rest] = words;
  const phrase = words.join(' ');
  if (phrase === 'pass') return PASS;
  if (phrase === 'nello' || phrase === 'follow me') return readMove(['trump', words.join('')]);
  if (rest.length > 0) return null;
  if (verb === 'bid') return /^\d{1,4}$/.test(word) ? { kind: 'bid', tile: null, bid: Number(word) } : null;
  const [tile, trumps] = [parseDomino(word), trumpsIn(word)];
  if (verb === 'play') return tile && { kind: 'play', tile };
  return /^trumps?$/.test(verb) && trumps !== null ? { kind: 'trump', tile: null, trumps } : null;
}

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
  parseMove: readMove,
  writeMove(move) {
    if (move.kind === 'trump') return move.trumps === NELLO ? 'nello' : `trump ${trumpsWord(move.trumps)}`;
    return move.kind === 'pass' ? 'pass' : move.kind === 'bid' ? `bid ${move.bid}` : `play ${move.tile.name}`;
  },
});
