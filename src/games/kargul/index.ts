import { playersOption, roundsOption, usually } from '../../core/game/options.ts';
import { playedInRounds } from '../../core/game/rounds.ts';
import { parseDomino } from '../../core/tiles/domino.ts';
import { m } from './messages.en.ts';
import { farHalf, HAND_SIZE, type KargulMove, kargulRules, PASS } from './rules.ts';

export const kargul = playedInRounds(kargulRules, {
  id: 'kargul',
  name: m.name,
  blurb: m.blurb,

  options: [
    playersOption(2, 2, 2),
    { key: 'first', kind: 'number', min: 1, max: 2, help: m.firstHelp, usual: usually(1) },
    roundsOption(usually(1)),
  ],

  settle: ({ first = 1, rounds = 1 }) => ({ players: 2, first, rounds }),

  tilesInPlay: () => 2 * HAND_SIZE,

  notation: ['play 5/6', 'pass'],

  parseMove([kind, halves, ...extra]): KargulMove | null {
    if (halves === undefined) return kind === 'pass' ? PASS : null;
    // A dash would not say which half stays at home.
    const tile = halves.includes('/') ? parseDomino(halves) : null;
    return kind === 'play' && tile && extra.length === 0 ? { kind, tile, home: Number.parseInt(halves, 10) } : null;
  },

  writeMove: (move) => (move.kind === 'pass' ? 'pass' : `play ${move.home}/${farHalf(move)}`),
});
