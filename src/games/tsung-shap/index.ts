import { playersOption, roundsOption, usually } from '../../core/game/options.ts';
import { playedInRounds } from '../../core/game/rounds.ts';
import { parseRowMove, writeRowMove } from '../shared/row.ts';
import { m } from './messages.en.ts';
import type { Claim } from './rules.ts';
import { tsungShapRules } from './rules.ts';

function parseClaim([kind, where, ...extra]: readonly string[]): Claim | null {
  // A claim is a capture with its tile left unsaid, so any tile will do to read it.
  const meld = parseRowMove([kind, '1-1', where, ...extra]);
  if (!meld || meld.kind === 'discard') return null;
  const { tile: _tile, ...shape } = meld;
  return { kind: 'claim', tile: null, shape };
}

export const tsungShap = playedInRounds(tsungShapRules, {
  id: 'tsung-shap',
  name: m.name,
  blurb: m.blurb,
  aliases: { tsung: {}, 'disputing-tens': {} },

  options: [
    playersOption(2, 2, 2),
    { key: 'first', kind: 'number', min: 1, max: 2, help: m.firstHelp, usual: usually(1) },
    roundsOption(usually(1)),
  ],

  settle: ({ first = 1, rounds = 1 }) => ({ players: 2, first, rounds }),

  notation: ['pair 6-6 left', 'triplet 6-2 ends', 'discard 6-2 right', 'claim pair left'],
  parseMove: (words) => (words[0] === 'claim' ? parseClaim(words.slice(1)) : parseRowMove(words)),
  writeMove: (move) => (move.kind === 'claim' ? `claim ${move.shape.kind} ${move.shape.end}` : writeRowMove(move)),
});
