import type { ReactElement } from 'react';
import { reviewSummary } from '../../client/look-back/review.ts';
import { nothingToAnalyse } from '../../coach/review/grades.ts';
import type { Match } from '../../core/match/match.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { Trouble } from '../widgets/Screen.tsx';
import { troubleText } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';
import type { Grading } from './use-grades.ts';

const VERDICTS = ['best', 'fine', 'mistake'] as const;

/** How far the search has come, and then what it found in all. The bar fills with the colour of each verdict. */
export function Progress({ match, grading }: { readonly match: Match; readonly grading: Grading }): ReactElement {
  const t = useLanguage();
  const { grades, decisions, error, goOn } = grading;
  const [done, total] = [grades.length, decisions.length];
  const summary = match.game.pureLuck ? nothingToAnalyse(t, match.game) : reviewSummary(t, match, grades);
  if (error)
    return (
      <div className="card stack">
        <Trouble>{troubleText(t, error)}</Trouble>
        <Button onClick={goOn}>{t(m.tryAgain)}</Button>
      </div>
    );
  return (
    <div className="card review-progress">
      {total > 0 && (
        <div role="progressbar" aria-label={t(m.review)} aria-valuenow={done} aria-valuemax={total}>
          {VERDICTS.map((kind) => (
            <i
              key={kind}
              data-verdict={kind}
              style={{ width: `${(100 * grades.filter(({ verdict }) => verdict === kind).length) / total}%` }}
            />
          ))}
        </div>
      )}
      {done < total && <p>{t(m.progress({ done, total }))}</p>}
      <p role="status">{done === total && summary}</p>
    </div>
  );
}
