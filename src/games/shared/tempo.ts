import type { Seat, View } from '../../core/game/game.ts';
import type { Perspective } from '../../core/match/perspective.ts';

/** How a move that is due comes about on one screen: the player is asked, or it follows after a pause, or at once. */
export type Cue = 'ask' | 'pause' | 'at-once';

/** How a game's moves are paced on a screen. */
export interface Tempo<V extends View = View> {
  /** `humans` are the seats that are played at this screen. With `autoplay`, they are not to be asked. */
  cue(seen: Perspective<V>, position: number, humans: readonly Seat[], autoplay: boolean): Cue;
  /** The position to draw for this one. */
  drawnAt(seen: Perspective<V>, position: number): number;
}

/** One player after another, with every move on show. */
export const IN_TURN: Tempo = {
  cue: (seen, position, humans, autoplay) =>
    !autoplay && humans.some((seat) => seat === seen.seatToMove(position)) ? 'ask' : 'pause',
  drawnAt: (_seen, position) => position,
};
