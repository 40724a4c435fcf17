import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { gatherShownStats } from '../../local/gather-stats.ts';
import { localCoach } from '../../local/local-coach.ts';
import { reviewBacklog } from '../../review/review-matches.ts';
import { savedEntries } from '../../store/saved-matches.ts';
import { isWhole } from '../../store/summary.ts';
import type { Picture } from '../drawing/picture.ts';
import { wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../terminal/App.tsx';
import { Pager } from '../widgets/Pager.tsx';
import { useSaved } from '../widgets/use-saved.ts';
import { statsText } from './stats-text.ts';

/** The results as they stand, while the matches that have not been reviewed are. */
export function Results(): ReactNode {
  const { fail } = useNavigation();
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
          ...statsText(stats, 'Reviewing…'),
          ...stats.damaged.flatMap((complaint) => wrapped(`Skipped: ${complaint}`, columns)),
        ]
      : wrapped(status, columns);
  return <Pager title="Results" text={text} />;
}
