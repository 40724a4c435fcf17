import type { Seat } from '../../games/game.ts';
import type { Room } from '../../room/room.ts';
import type { LookBack } from '../live-match/Play.tsx';
import { Replay } from '../replay/Replay.tsx';
import type { PlayOn } from '../review/Review.tsx';
import { Review } from '../review/Review.tsx';

/** The review and the replay of what a room has finished with, for the people in the seats `own`. */
export function lookBackIn(room: Room, own: readonly Seat[], playOn?: PlayOn): LookBack {
  const seat = own.length === 1 ? own[0] : undefined;
  return {
    review(roundEnd) {
      const match = room.finished(roundEnd);
      const round = roundEnd === undefined ? undefined : match?.ending(null, roundEnd)?.view.round;
      return match && <Review match={match} seat={seat} round={round} playOn={playOn} />;
    },
    replay() {
      const match = room.finished();
      return match && <Replay match={match} seat={seat} />;
    },
  };
}
