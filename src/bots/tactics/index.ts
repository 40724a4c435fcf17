import type { Game } from '../../games/game.ts';
import { blockTactics } from './block.ts';
import { cantonTactics } from './canton.ts';
import { kargulTactics } from './kargul.ts';
import type { Tactics } from './tactics.ts';

const TACTICS: Readonly<Record<string, Tactics>> = {
  canton: cantonTactics,
  block: blockTactics,
  draw: blockTactics,
  kargul: kargulTactics,
};

/** A game of pure luck has none, and there every level plays alike. */
export function tacticsFor(game: Game): Tactics | null {
  if (game.pureLuck) return null;
  if (!TACTICS[game.id]) throw new TypeError(`${game.name} needs tactics`);
  return TACTICS[game.id];
}
