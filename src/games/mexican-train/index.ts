import { handOption, playersOption, usually } from '../../core/game/options.ts';
import { playedInRounds } from '../../core/game/rounds.ts';
import { parseDomino } from '../../core/tiles/domino.ts';
import { checkEngines, engineOptions } from '../shared/engines.ts';
import { m } from './messages.en.ts';
import { trainRules } from './rules.ts';
import type { TrainId, TrainMove } from './state.ts';
import { DRAW_TILE, KNOCK_AND_MARK, STOP } from './state.ts';

/** For up to four players, for five or six, and for seven or eight. */
const HANDS: Readonly<Record<number, readonly number[]>> = { 12: [15, 12, 11], 9: [10, 8, 6] };

function trainIn(words: readonly string[]): TrainId | null | undefined {
  const place = words.join(' ');
  if (place === '') return null;
  if (/^(m|mexican|mexican train|train mexican)$/.test(place)) return 'mexican';
  const seat = /^(?:train ?|t)([1-9]\d?)$/.exec(place)?.[1];
  return seat === undefined ? undefined : Number(seat) - 1;
}

export const mexicanTrain = playedInRounds(trainRules, {
  id: 'mexican-train',
  name: m.name,
  blurb: m.blurb,
  aliases: { train: {}, trains: {}, mexican: {}, 'tren-mexicano': {}, tren: {} },

  options: [
    playersOption(2, 8, 4),
    ...engineOptions([9, 12], 12),
    handOption(45, m.usualHand),
    {
      key: 'firstTurn',
      kind: 'choice',
      choices: ['chain', 'free', 'one'],
      help: m.firstTurnHelp,
      usual: usually('chain'),
    },
  ],

  settle({
    players = 4,
    set = 12,
    rounds = set + 1,
    hand = HANDS[set][Math.max(0, Math.ceil(players / 2) - 2)],
    firstTurn = 'chain',
  }) {
    checkEngines(players, rounds, set, hand);
    return { players, rounds, set, hand, firstTurn };
  },

  shortRounds: 1,

  notation: ['play 12-5 train 2', 'play 12-5 mexican', 'draw', 'knock', 'stop'],

  parseMove([kind, tileName, ...place]): TrainMove | null {
    if (tileName === undefined) return [DRAW_TILE, KNOCK_AND_MARK, STOP].find((move) => move.kind === kind) ?? null;
    const [tile, train] = [parseDomino(tileName), trainIn(place)];
    return kind === 'play' && tile && train !== undefined ? { kind, tile, train } : null;
  },

  writeMove({ kind, tile, train }) {
    if (!tile) return kind;
    return `play ${tile.name}${train === null ? '' : train === 'mexican' ? ' mexican' : ` train ${train + 1}`}`;
  },
});
