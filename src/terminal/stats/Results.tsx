import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { m } from '../../client/stats/messages.en.ts';
import { reviewBacklog } from '../../coach/review/review-matches.ts';
import { isWhole } from '../../coach/summary.ts';
import { gatherShownStats } from '../../node/gather-stats.ts';
import { localCoach } from '../../node/local-coach.ts';
import { savedEntries } from '../../node/store/saved-matches.ts';
import type { Picture } from '../drawing/picture.ts';
import { wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { Pager } from '../widgets/Pager.tsx';
import { useSaved } from '../widgets/use-saved.ts';
import { statsText } from './stats-text.ts';

/** The results as they stand, while the matches that have not been reviewed are. */
export function Results(): ReactNode {
  const { t, fail } = useNavigation();
  const { found: entries } = useSaved(savedEntries);
  const { found: stats, status, reread } = useSaved(gatherShownStats);

  useEffect(() => {
    const leaving = new AbortController();
    async function work(): Promise<void> {
      for await (const _progress of reviewBacklog(localCoach, entries?.filter(isWhole) ?? [], leaving.signal)) reread();
    }
    work().catch(fail);
    return () => leaving.abort();
  }, [entries, reread, fail]);

  const text = (columns: number): Picture =>
    stats
      ? [
          ...statsText(t, stats, m.reviewing),
          ...stats.damaged.flatMap((complaint) => wrapped(t(m.skipped({ complaint })), columns)),
        ]
      : wrapped(status, columns);
  return <Pager title={t(m.title)} text={text} />;
}
