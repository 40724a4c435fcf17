import type { Message } from '../../core/language/message.ts';
import { presenterFor } from '../../games/presenters.ts';
import { m } from '../words/table.en.ts';
import type { Controls } from './controls.ts';

/** Why the player's own moves are being made for them, if they are. */
export function whyUnasked({ playback, seat: { own } }: Controls): Message | null {
  const { phase, shown, autoplay } = playback;
  const automatic = phase === 'waiting' && own.length === 1 && playback.automatic.moveAt(shown);
  if (automatic && playback.automatic.isLaidDown(shown)) return m.layingDown;
  if (automatic) return automatic.kind === 'draw' ? m.drawing : m.passing;
  return autoplay ? m.autoplayOn : null;
}

/** What the coach would tell a newcomer of the position on show. */
export function coachsTip({ playback: { seen, shown }, cursor: { choice, marks } }: Controls): Message {
  const move = choice.move ?? choice.slots.flat()[0] ?? null;
  // A tip about a tile would say whether it scores.
  const givesItAway = !marks && move !== null && 'tile' in move && move.tile !== null;
  return presenterFor(seen.game).coach(seen.view(shown), givesItAway ? null : move);
}
