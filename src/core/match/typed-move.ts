import type { Move } from '../game/game.ts';
import type { Match } from './match.ts';
import { Names } from './names.ts';

export type TypedLine = { readonly move: Move } | { readonly why: string };

/** What the player on turn has typed: a move, or why it is none, in words that name them. */
export function readTyped(match: Match, text: string): TypedLine {
  const reading = match.read(text);
  if ('move' in reading) return reading;
  const { message, naming } = reading.refusal;
  return { why: naming?.(new Names(match.seats).whose(match.seatToMove() ?? 0)) ?? message };
}
