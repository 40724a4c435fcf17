import type { ReactNode } from 'react';
import type { Seat } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { readRecord } from '../../records/read-record.ts';
import type { MatchRecord } from '../../records/record.ts';
import type { LookBack } from '../play/Play.tsx';
import { Replay } from '../replay/Replay.tsx';
import type { PlayOn } from '../review/Review.tsx';
import { Review } from '../review/Review.tsx';
import { useNavigation } from '../tty/App.tsx';
import { Pager } from '../widgets/Pager.tsx';
import { m } from './messages.en.ts';

interface Extras {
  readonly playOn?: PlayOn;
  /** For a server, which has only so much time to give to reviews. */
  mayReview?(): Promise<boolean>;
}

function TooManyReviews(): ReactNode {
  const { t } = useNavigation();
  return <Pager title={t(m.review)} text={() => [t(m.tooManyReviews)]} />;
}

/** The review and the replay of what a room has finished with, for the people in the seats `own`. */
export function lookBackIn(
  room: { finished(position?: number): Match | null | Promise<Match | null> },
  own: readonly Seat[],
  { playOn, mayReview }: Extras = {},
): LookBack {
  const seat = own.length === 1 ? own[0] : undefined;
  return {
    async review(roundEnd) {
      const match = await room.finished(roundEnd);
      if (match && (await mayReview?.()) === false) return <TooManyReviews />;
      const round = roundEnd === undefined ? undefined : match?.ending(null, roundEnd)?.view.round;
      return match && <Review match={match} seat={seat} round={round} playOn={playOn} />;
    },
    async replay() {
      const match = await room.finished();
      return match && <Replay match={match} seat={seat} />;
    },
  };
}

/** The review and the replay of a match that comes as a record. It is opened once, so that its moves are graded once. */
export function lookBackAt(record: () => Promise<MatchRecord | null>, own: readonly Seat[], extras?: Extras): LookBack {
  let opened: Match | null = null;
  async function finished(): Promise<Match | null> {
    const latest = await record();
    if (latest?.seed !== opened?.seed) opened = latest && readRecord(latest);
    return opened;
  }
  return lookBackIn({ finished }, own, extras);
}
