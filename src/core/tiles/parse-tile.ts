import { folded } from '../util/text.ts';
import { DECK, JOKER } from './card.ts';
import { dominoSet, HIGHEST_NUMBER, parseDomino } from './domino.ts';
import type { Tile } from './tile.ts';

const BY_NAME = new Map<string, Tile>([...dominoSet(HIGHEST_NUMBER), ...DECK, JOKER].map((tile) => [tile.name, tile]));

const SUITS: Readonly<Record<string, string>> = { '♠': 'S', '♥': 'H', '♦': 'D', '♣': 'C' };

/** Reads a domino or a card tile, in any letter case and spacing. */
export function parseTile(text: string): Tile | null {
  const known = BY_NAME.get(text);
  if (known) return known;
  const plain = folded(text.normalize('NFKC'));
  const name = plain.replace(/[\s[\]()]|\ufe0f/g, '').replace(/[♠♥♦♣]/, (symbol) => SUITS[symbol]);
  return parseDomino(plain) ?? BY_NAME.get(name.toUpperCase()) ?? null;
}

/** Tiles compare by identity, and a message from a thread or a network has copies of them. This puts the real ones back, in place. */
export function revived<T>(value: T, visited = new Set<object>()): T {
  if (typeof value !== 'object' || value === null || visited.has(value)) return value;
  const tile =
    'id' in value && ('pips' in value || 'rank' in value) && 'name' in value && BY_NAME.get(String(value.name));
  if (tile) return tile as T;
  visited.add(value);
  for (const key in value) value[key] = revived(value[key], visited);
  return value;
}
