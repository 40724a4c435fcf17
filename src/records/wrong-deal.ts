import { hasRounds } from '../core/game/game.ts';
import { parseMove, tileNamedIn } from '../core/game/notation.ts';
import type { Options, OptionValues } from '../core/game/options.ts';
import type { HandMove } from '../core/game/rounds.ts';
import { Match, type Setup } from '../core/match/match.ts';
import { namesOf } from '../core/tiles/tile.ts';
import { range } from '../core/util/lists.ts';

/** Enough moves to tell one deal from another. */
const MOVES_TRIED = 200;

function movesAccepted(setup: Setup, moves: readonly string[]): number {
  const match = new Match(setup);
  for (const text of moves.slice(0, MOVES_TRIED)) {
    const reading = match.read(text);
    if ('refusal' in reading) break;
    match.play(reading.move);
  }
  return match.position;
}

/** A record that does not say how many tiles each took may have been dealt otherwise. Names the size that fits. */
export function otherHandSize(setup: Setup, moves: readonly string[], accepted: number): string {
  const { game } = setup;
  const options: Options & OptionValues = setup.options;
  const option = game.options.find(({ key }) => key === 'hand');
  if (option?.kind !== 'number' || !setup.shuffles?.length) return '';
  const goesFurther = (hand: number): boolean => {
    try {
      const reached = movesAccepted({ ...setup, options: game.settle({ ...options, ...{ hand } }) }, moves);
      return reached > accepted && reached >= Math.min(moves.length, accepted + 2 * options.players);
    } catch {
      return false;
    }
  };
  const usual = Number(options.hand);
  const sizes = range(option.max + 1).sort((a, b) => Math.abs(a - usual) - Math.abs(b - usual) || b - a);
  const size = sizes.find((hand) => hand >= option.min && goesFurther(hand));
  return size ? ` If each took ${size} tiles, not ${usual}, add "hand": ${size} to "options".` : '';
}

/** For a move that was refused: what the mover was dealt, and where the tile is. Only a record's owner may see this. */
export function dealBehind(match: Match, text: string): string {
  const seat = match.seatToMove();
  if (seat === null || !hasRounds(match.game)) return '';
  const { hand } = match.view(seat, match.roundStart());
  const tile = (parseMove(match.game, text) as HandMove | null)?.tile === null ? null : tileNamedIn(text);
  const owner = match.concealed().find(({ tiles }) => tile && tiles.includes(tile))?.owner;
  const holder = owner === null ? 'was not dealt' : `is held by seat ${Number(owner) + 1}`;
  const whereabouts = tile && owner !== undefined && owner !== seat ? `, and ${tile.name} ${holder}` : '';
  return `. Seat ${seat + 1} was dealt ${hand.length} tiles (${namesOf(hand).join(' ')})${whereabouts}.`;
}
