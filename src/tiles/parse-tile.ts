import { DECK, JOKER } from './card.ts';
import { dominoSet, HIGHEST_NUMBER, parseDomino } from './domino.ts';
import type { Tile } from './tile.ts';

const BY_NAME = new Map<string, Tile>([...dominoSet(HIGHEST_NUMBER), ...DECK, JOKER].map((tile) => [tile.name, tile]));

/** Reads a domino or a card tile, in any letter case and spacing. */
export function parseTile(text: string): Tile | null {
  const known = BY_NAME.get(text);
  if (known) return known;
  const name = text.replace(/\s/g, '').toUpperCase();
  return BY_NAME.get(name) ?? parseDomino(name);
}
