import type { Perspective } from '../../core/match/perspective.ts';
import type { LiveSeat } from '../seat/live-seat.ts';
import type { Phase } from './playback.ts';

export const UNDONE = 'Taken back. The deal is the same.';
export const NOTHING_TO_UNDO = 'There is nothing to undo.';
export const NOT_CERTAIN = 'e lays a hand down on your turn, once your own tiles make it certain.';
export const NO_HELP_BETWEEN_TERMINALS = 'There are no hints and no undo in a match between terminals.';
export const whyNoHelp = ({ multiplayer }: LiveSeat): string =>
  multiplayer ? NO_HELP_BETWEEN_TERMINALS : "There are no hints and no undo in your first try at the day's deals.";

export const noHintNeeded = (seen: Perspective): string =>
  `${seen.legal().length > 1 ? 'Your moves all come to the same thing' : 'You have no choice here'}, so there is no need for a hint.`;

/** The answer to a key that does nothing just now. */
export function whyNothing(key: string, phase: Phase, { multiplayer, own }: LiveSeat): string {
  const isOver = phase === 'over';
  if (key === 'esc') return 'q leaves the table, and every move is saved.';
  if (key === 'v' && !isOver) return `The review opens when ${multiplayer ? 'the match' : 'a round'} is over.`;
  if ((key === 'r' || key === 'n') && !isOver) return 'That is for when the match is over.';
  if (!/^([\d=-]|left|right|up|down|tab|home|end|enter| |(wheel|slot).*)$/.test(key))
    return 'That key does nothing here. ? lists the ones that do.';
  if (isOver && multiplayer && own.length === 0) return 'The match is over. v reviews it, and r replays it.';
  if (isOver) return `n ${multiplayer ? 'asks for a rematch' : 'deals a new match'}, and q leaves.`;
  if (phase === 'choosing') return 'There is nothing there to pick.';
  return phase === 'waiting' && own.length > 0
    ? 'It is not your turn yet.'
    : 'There is nothing to pick now. Enter goes on.';
}
