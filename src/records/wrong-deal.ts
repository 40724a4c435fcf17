import { hasRounds } from '../core/game/game.ts';
import { parseMove, tileNamedIn } from '../core/game/notation.ts';
import type { Options, OptionValues } from '../core/game/options.ts';
import type { HandMove } from '../core/game/rounds.ts';
import type { Message } from '../core/language/message.ts';
import { Match, type Setup } from '../core/match/match.ts';
import { namesOf } from '../core/tiles/tile.ts';
import { range } from '../core/util/lists.ts';
import { m } from './messages.en.ts';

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
export function otherHandSize(setup: Setup, moves: readonly string[], accepted: number): Message | null {
  const { game } = setup;
  const options: Options & OptionValues = setup.options;
  const option = game.options.find(({ key }) => key === 'hand');
  if (option?.kind !== 'number' || !setup.shuffles?.length) return null;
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
  return size ? m.otherHandSize({ size, usual }) : null;
}

/** For a move that was refused: what the mover was dealt, and where the tile is. Only a record's owner may see this. */
export function dealBehind(match: Match, text: string): Message | null {
  const seat = match.seatToMove();
  if (seat === null || !hasRounds(match.game)) return null;
  const { hand } = match.view(seat, match.roundStart());
  const tile = (parseMove(match.game, text) as HandMove | null)?.tile === null ? null : tileNamedIn(text);
  const owner = match.concealed().find(({ tiles }) => tile && tiles.includes(tile))?.owner;
  const dealt = { seat: seat + 1, tiles: namesOf(hand) };
  if (!tile || owner === undefined || owner === seat) return m.dealt(dealt);
  return owner === null
    ? m.tileNotDealt({ ...dealt, tile: tile.name })
    : m.tileHeldByOther({ ...dealt, tile: tile.name, holder: owner + 1 });
}
