import { agree, counted, Does, does, grouped } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { howOften, neither, PLACES, SIDES, the } from './grammar.es.ts';
import type { m } from './words.en.ts';

const MOVES = { discard: 'Descartar', pair: 'Par', triplet: 'Trío' };

const inOrder = (deeds: readonly string[]): string =>
  deeds.length < 2 ? deeds.join('') : `${deeds.slice(0, -1).join(', ')}, y luego ${deeds.at(-1)}`;

export const es = translation<typeof m>('shared.words', {
  sideScores: ({ scores }) => `Marcador: ${scores}.`,
  tilesHeld: ({ players }) =>
    `${players.map(({ who, tiles }) => `${who.name} ${agree(who, 'tienes', 'tiene')} ${counted(tiles, 'ficha')}`).join(', ')}.`,
  scoresAndTiles: ({ players }) =>
    `Marcador: ${players.map(({ who, score, tiles }) => `${who.name}: ${grouped(score)} (${counted(tiles, 'ficha')})`).join('; ')}.`,
  hand: ({ tiles }) => `Tus fichas: ${tiles.join(', ') || 'ninguna'}.`,
  pips: ({ pips }) => counted(pips, 'tanto'),

  turn: ({ who, deeds }) => `${Does(who, inOrder(deeds), inOrder(deeds))}.`,
  briefTurn: ({ who, deeds }) => `${who.name}: ${deeds.join(', ')}.`,
  drewTiles: ({ who, tiles }) => `${agree(who, 'robaste', 'robó')} ${the(tiles)}`,
  drewCount: ({ who, count }) => `${agree(who, 'robaste', 'robó')} ${counted(count, 'ficha')}`,
  discarded: ({ who, tile, end, brief }) => {
    const discarded = `${agree(who, 'descartaste', 'descartó')} el ${tile}`;
    if (end === null) return discarded;
    return brief ? `${tile} ${SIDES[end]}` : `${discarded} ${PLACES[end]}`;
  },

  rowMove: ({ kind, end }) => (end === null ? MOVES[kind] : `${MOVES[kind]} ${SIDES[end]}`),

  lacks: ({ numbers }) => `sin ${neither(numbers)}`,
  lacksShort: ({ numbers, hasMore }) => `sin ${numbers.join(' ')}${hasMore ? '…' : ''}`,

  tileLabel: ({ tile }) => tile,
  tilePhrase: ({ tile }) => `el ${tile}`,
  sheds: ({ heavy, more, light, fewer }) =>
    `con el ${heavy} se van ${counted(more, 'tanto')}, y con el ${light}, solo ${fewer}`,
  runsOut: ({ who, better, other, after, otherwise }) =>
    `tras ${better}, ${does(who, 'dominas', 'domina')} ${howOften(after)}; tras ${other}, ${howOften(otherwise)}`,
});
