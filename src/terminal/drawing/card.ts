import { type Card, cardLabel, colourOf, rankName, SUIT_SYMBOLS } from '../../core/tiles/card.ts';
import { times } from '../../core/util/lists.ts';
import { framed, type Look } from './frame.ts';
import { strong, suitPaint } from './palette.ts';
import { centred, type Picture, spaces } from './picture.ts';

export type CardSize = 'small' | 'large' | 'huge';

const INSIDE = { small: { columns: 3, rows: 1 }, large: { columns: 5, rows: 3 }, huge: { columns: 9, rows: 7 } };

export const cardColumns = (size: CardSize): number => INSIDE[size].columns + 2;

function faceOf(card: Card, size: CardSize): Picture {
  if (size === 'small') return [cardLabel(card).padStart(3)];
  const { columns, rows } = INSIDE[size];
  const rank = card.suit ? rankName(card.rank) : '';
  const middle = centred(card.suit ? SUIT_SYMBOLS[card.suit] : cardLabel(card), columns);
  const gap = times((rows - 3) / 2, () => spaces(columns));
  return [rank.padEnd(columns), ...gap, middle, ...gap, rank.padStart(columns)];
}

export function cardTile(card: Card, size: CardSize, look: Look = {}): Picture {
  const paint = suitPaint(colourOf(card) === 'red');
  return framed([faceOf(card, size).map((line) => paint(strong(line)))], 'upright', look);
}

export function cardBack(size: CardSize, look: Look = {}): Picture {
  const { columns, rows } = INSIDE[size];
  return framed([times(rows, () => '░'.repeat(columns))], 'upright', { surface: 'back', ...look });
}

/** The space that a tile would take. */
export function cardSpace(size: CardSize, label = ''): Picture {
  const { columns, rows } = INSIDE[size];
  return times(rows + 2, (row) => centred(row === (rows + 1) / 2 ? label : '', columns + 2));
}
