import type { Message } from '../../core/language/message.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import type { LiveSeat } from '../seat/live-seat.ts';
import { m } from './messages.en.ts';
import type { Phase } from './playback.ts';

export const whyNoHelp = ({ multiplayer }: LiveSeat): Message =>
  multiplayer ? m.noHelpBetweenTerminals : m.noHelpInDaily;

export const noHintNeeded = (seen: Perspective): Message => (seen.legal().length > 1 ? m.movesAreAlike : m.noChoice);

/** The answer to a key that does nothing just now. */
export function whyNothing(key: string, phase: Phase, { multiplayer, own }: LiveSeat): Message {
  const isOver = phase === 'over';
  if (key === 'esc') return m.howToLeave;
  if (key === 'v' && !isOver) return multiplayer ? m.reviewAfterMatch : m.reviewAfterRound;
  if ((key === 'r' || key === 'n') && !isOver) return m.onlyWhenOver;
  if (!/^([\d=-]|left|right|up|down|tab|home|end|enter| |(wheel|slot).*)$/.test(key)) return m.idleKey;
  if (isOver && multiplayer && own.length === 0) return m.overForOnlooker;
  if (isOver) return multiplayer ? m.rematchOrLeave : m.newMatchOrLeave;
  if (phase === 'choosing') return m.nothingThere;
  return phase === 'waiting' && own.length > 0 ? m.notYourTurnYet : m.nothingToPick;
}
