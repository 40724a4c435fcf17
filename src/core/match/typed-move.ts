import type { Move } from '../game/game.ts';
import type { Message } from '../language/message.ts';
import type { Match } from './match.ts';
import { someoneIn } from './names.ts';

export type TypedLine = { readonly move: Move } | { readonly why: Message };

/** What the player on turn has typed: a move, or why it is none, in words that name them. */
export function readTyped(match: Match, text: string): TypedLine {
  const reading = match.read(text);
  if ('move' in reading) return reading;
  const { message, naming } = reading.refusal;
  return { why: naming?.(someoneIn(match.seats, match.seatToMove() ?? 0)) ?? message };
}
