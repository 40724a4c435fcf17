import { handOption, playersOption, usually } from '../../core/game/options.ts';
import { playedInRounds } from '../../core/game/rounds.ts';
import { parseDomino } from '../../core/tiles/domino.ts';
import { UsageError } from '../../core/util/errors.ts';
import { checkEngines, engineOptions } from '../shared/engines.ts';
import { m } from './messages.en.ts';
import { footRules } from './rules.ts';
import type { FootMove } from './state.ts';
import { DRAW_ONE, KNOCK_ONCE } from './state.ts';

/** The usual hand for two players, three, and so on. */
const HANDS = [21, 14, 11, 8, 7, 6, 5];
const DOUBLE_SIX_HANDS = [7, 6, 5];

export const chickenfoot = playedInRounds(footRules, {
  id: 'chickenfoot',
  name: m.name,
  blurb: m.blurb,
  aliases: { chicken: {}, chickenfeet: {}, chickie: {}, 'pata-de-gallina': {}, gallina: {} },
  options: [
    playersOption(2, 8, 4),
    ...engineOptions([6, 9, 12], 9),
    handOption(45, m.usualHands({ hands: HANDS, doubleSixHands: DOUBLE_SIX_HANDS })),
    {
      key: 'arms',
      kind: 'number',
      min: 4,
      max: 6,
      step: 2,
      only: [4, 6],
      help: m.armsHelp,
      usual: usually(4),
    },
    {
      key: 'doubleBlank',
      kind: 'number',
      min: 0,
      max: 100,
      step: 5,
      help: m.doubleBlankHelp,
      usual: usually(50),
    },
  ],
  settle({ players = 4, set = 9, rounds = set + 1, hand: given, arms = 4, doubleBlank = 50 }) {
    const usualHand = (set === 6 ? DOUBLE_SIX_HANDS : HANDS).at(players - 2);
    if (usualHand === undefined) throw new UsageError(m.tooManyForDoubleSix({ players }));
    const hand = given ?? usualHand;
    checkEngines(players, rounds, set, hand);
    return { players, rounds, set, hand, arms, doubleBlank };
  },
  shortRounds: 1,
  notation: ['play 9-4 on 9', 'draw', 'knock'],
  parseMove([kind, tileName, end, ...rest]): FootMove | null {
    if (tileName === undefined) return [DRAW_ONE, KNOCK_ONCE].find((move) => move.kind === kind) ?? null;
    const tile = parseDomino(tileName);
    const isPlay = kind === 'play' && rest.length === 0 && /^\d?\d?$/.test(end ?? '');
    return isPlay && tile ? { kind, tile, on: end === undefined ? null : Number(end) } : null;
  },
  writeMove: ({ kind, tile, on }) => (tile ? `play ${tile.name}${on === null ? '' : ` on ${on}`}` : kind),
});
