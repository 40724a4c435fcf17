import type { Domino } from '../../core/tiles/domino.ts';
import { framed, type Look } from './frame.ts';
import type { Surface } from './palette.ts';
import { numberPaint, strong, suitPaint, surface } from './palette.ts';
import { centred, type Picture, spaces } from './picture.ts';

/** Pips in two sizes, or numerals in a space that many columns wide. The widest is as large as pips are. */
export type Face = 'large' | 'pips' | 1 | 2 | 3 | 5;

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

/** The rows of an upright tile. */
export const TILE_ROWS = { numerals: 5, pips: 9, large: 13 };

const enlarged = (pips: Picture): Picture =>
  pips.flatMap((line, row) => {
    const wide = ` ${[0, 2, 4].map((column) => (line[column] === ' ' ? '  ' : '██')).join(' ')} `;
    return row === 0 ? [wide] : [spaces(wide.length), wide];
  });

/** The narrowest numerals that hold every number of a set. */
export const numeralsFor = (highest: number): Face => (highest > 9 ? 2 : 1);

function half(number: number, face: Face, onItsSide: boolean, look: Look): Picture {
  const paint = (look.paint ?? numberPaint)(number);
  if (face === 5) return [spaces(face), paint(strong(centred(String(number), face))), spaces(face)];
  if (typeof face === 'number')
    return [paint(strong(face === 2 ? String(number).padStart(2) : centred(String(number), face)))];
  const pips = onItsSide && number === 6 ? SIX_ON_ITS_SIDE : PIPS[number];
  return (face === 'large' ? enlarged(pips) : pips).map((line) => paint(line));
}

const MOST_KEPT = 2000;
const kept = new Map<string, Picture>();

/** The same few tiles are in frame after frame, so they are drawn once. */
function drawn(pose: 'upright' | 'lying', first: number, second: number, face: Face, look: Look): Picture {
  const key = look.paint ? null : `${pose} ${first} ${second} ${face} ${JSON.stringify(look)}`;
  const known = key && kept.get(key);
  if (known) return known;
  const halves = [first, second].map((number) => half(number, face, pose === 'lying', look));
  const picture = framed(halves, pose, look, pose === 'upright' ? `=${first + second}` : '');
  if (kept.size === MOST_KEPT) kept.clear();
  if (key) kept.set(key, picture);
  return picture;
}

export const upright = (top: number, bottom: number, face: Face, look: Look = {}): Picture =>
  drawn('upright', top, bottom, face, look);

export const lying = (left: number, right: number, face: Face, look: Look = {}): Picture =>
  drawn('lying', left, right, face, look);

export const standing = (tile: Domino, face: Face, look: Look = {}): Picture =>
  upright(tile.high, tile.low, face, look);

/** On Chinese tiles the ones and fours are red, and the rest black. */
export const CHINESE: Look = { paint: (number) => suitPaint(number === 1 || number === 4) };

/** A lying tile in a single line, for where there are too many to draw whole. */
export function chip(left: number, right: number, face: Face, kind: Surface = 'plain'): string {
  const [open, close] = kind === 'lit' ? '║║' : '[]';
  return surface(kind)(`${open}${half(left, face, true, {})[0]}│${half(right, face, true, {})[0]}${close}`);
}

/** A row of face-down tiles: as many of them as there is room for. */
export function backs(count: number, columns: number): Picture {
  const shown = Math.min(count, Math.floor(columns / 3));
  return framed([['░', '░']], 'upright', { surface: 'back' }).map((line) => line.repeat(shown));
}
