import { type ReactElement, useCallback } from 'react';
import type { Match } from '../../core/match/match.ts';
import { Failure } from '../../core/util/errors.ts';
import { readRecord } from '../../records/read-record.ts';
import type { MatchRecord } from '../../records/record.ts';
import { useLanguage } from '../language.ts';
import { Pending, Screen } from '../widgets/Screen.tsx';
import { useAnswer } from '../widgets/use-request.ts';
import type { LookBackProps } from './LookBack.tsx';
import { m } from './messages.en.ts';
import { Replay } from './Replay.tsx';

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
  return <Replay key={match.seed} {...{ match, seat, onBack }} />;
}
