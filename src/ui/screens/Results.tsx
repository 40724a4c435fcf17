import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { isWhole, savedEntries } from '../../store/saved-matches.ts';
import { gatherStats } from '../../store/stats.ts';
import { reviewBacklog } from '../../study/reviewing.ts';
import type { Picture } from '../art/picture.ts';
import { wrapped } from '../art/picture.ts';
import { useNavigation } from '../terminal/App.tsx';
import { statsText } from '../text/results.ts';
import { Pager } from './Pager.tsx';
import { useSaved } from './use-saved.ts';

/** The results as they stand, while the matches that have not been reviewed are. */
export function Results(): ReactNode {
  const { fail } = useNavigation();
  const { found: entries } = useSaved(savedEntries);
  const { found: stats, status, reread } = useSaved(gatherStats);

  useEffect(() => {
    const leaving = new AbortController();
    async function work(): Promise<void> {
      for await (const _progress of reviewBacklog(entries?.filter(isWhole) ?? [], leaving.signal)) reread();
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
