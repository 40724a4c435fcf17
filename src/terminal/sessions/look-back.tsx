import type { Seat } from '../../core/game/game.ts';
import type { Room } from '../../room/room.ts';
import type { LookBack } from '../play/Play.tsx';
import { Replay } from '../replay/Replay.tsx';
import type { PlayOn } from '../review/Review.tsx';
import { Review } from '../review/Review.tsx';
import { Pager } from '../widgets/Pager.tsx';

interface Extras {
  readonly playOn?: PlayOn;
  /** For a server, which has only so much time to give to reviews. */
  mayReview?(): boolean;
}

const TOO_MANY = 'You have had many reviews in the last hour. Try again in a few minutes.';

/** The review and the replay of what a room has finished with, for the people in the seats `own`. */
export function lookBackIn(
  room: Pick<Room, 'finished'>,
  own: readonly Seat[],
  { playOn, mayReview }: Extras = {},
): LookBack {
  const seat = own.length === 1 ? own[0] : undefined;
  return {
    review(roundEnd) {
      const match = room.finished(roundEnd);
      if (match && mayReview?.() === false) return <Pager title="Review" text={() => [TOO_MANY]} />;
      const round = roundEnd === undefined ? undefined : match?.ending(null, roundEnd)?.view.round;
      return match && <Review match={match} seat={seat} round={round} playOn={playOn} />;
    },
    replay() {
      const match = room.finished();
      return match && <Replay match={match} seat={seat} />;
    },
  };
}
