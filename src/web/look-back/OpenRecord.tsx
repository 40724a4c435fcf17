import { type ReactElement, useCallback } from 'react';
import type { Seat } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { Failure } from '../../core/util/errors.ts';
import { readRecord } from '../../records/read-record.ts';
import type { MatchRecord } from '../../records/record.ts';
import { useLanguage } from '../language.ts';
import { Pending, Screen } from '../widgets/Screen.tsx';
import { useAnswer } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';
import { Replay } from './Replay.tsx';
import { Review } from './Review.tsx';

interface LookBackProps {
  readonly kind: 'replay' | 'review';
  /** Fetches the record of a match that is over. It is asked again whenever it is another function. */
  record(): Promise<MatchRecord | null>;
  /** The chair that a replay starts in, and whose moves are reviewed. Left out, every human's are. */
  readonly seat?: Seat;
  onBack(): void;
}

/** The same record gives the same `Match`, so that a review which is opened again need not be searched again. */
let latest: { readonly text: string; readonly match: Match } | null = null;

function matchIn(record: MatchRecord | null): Match {
  if (!record) throw new Failure(m.notOver);
  const text = JSON.stringify(record);
  if (latest?.text !== text) latest = { text, match: readRecord(record) };
  return latest.match;
}

export function OpenRecord({ kind, record, seat, onBack }: LookBackProps): ReactElement {
  const t = useLanguage();
  const { value: match, trouble } = useAnswer(useCallback(() => record().then(matchIn), [record]));
  if (!match)
    return (
      <Screen title={t(m[kind])} onBack={onBack}>
        <Pending trouble={trouble} />
      </Screen>
    );
  const Shown = kind === 'replay' ? Replay : Review;
  return <Shown key={match.seed} {...{ match, seat, onBack }} />;
}
