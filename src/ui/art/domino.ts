import type { Domino } from '../../tiles/domino.ts';
import { framed, type Look } from './frame.ts';
import { numberPaint, strong } from './palette.ts';
import { centred, type Picture } from './picture.ts';

/** Pips, or numerals in a space that many columns wide. */
export type Face = 'pips' | 1 | 2 | 3;

export const MOST_PIPS = 6;

const PIPS: readonly Picture[] = [
  ['     ', '     ', '     '],
  ['     ', '  ●  ', '     '],
  ['    ●', '     ', '●    '],
  ['    ●', '  ●  ', '●    '],
  ['●   ●', '     ', '●   ●'],
  ['●   ●', '  ●  ', '●   ●'],
  ['●   ●', '●   ●', '●   ●'],
];
const SIX_ON_ITS_SIDE: Picture = ['● ● ●', '     ', '● ● ●'];

/** The narrowest numerals that hold every number of a set. */
export const numeralsFor = (highest: number): Face => (highest > 9 ? 2 : 1);

function half(number: number, face: Face, onItsSide: boolean): Picture {
  const paint = numberPaint(number);
  if (face !== 'pips') return [paint(strong(face === 2 ? String(number).padStart(2) : centred(String(number), face)))];
  return (onItsSide && number === 6 ? SIX_ON_ITS_SIDE : PIPS[number]).map((line) => paint(line));
}

export function upright(top: number, bottom: number, face: Face, look: Look = {}): Picture {
  return framed([half(top, face, false), half(bottom, face, false)], 'upright', look);
}

export function lying(left: number, right: number, face: Face, look: Look = {}): Picture {
  return framed([half(left, face, true), half(right, face, true)], 'lying', look);
}

export const standing = (tile: Domino, face: Face, look: Look = {}): Picture =>
  upright(tile.high, tile.low, face, look);

/** A row of face-down tiles: as many of them as there is room for. */
export function backs(count: number, columns: number): Picture {
  const shown = Math.min(count, Math.floor(columns / 3));
  return framed([['░', '░']], 'upright', { surface: 'back' }).map((line) => line.repeat(shown));
}
