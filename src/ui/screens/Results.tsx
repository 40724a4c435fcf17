import type { ReactNode } from 'react';
import { gatherStats } from '../../store/stats.ts';
import type { Picture } from '../art/picture.ts';
import { wrapped } from '../art/picture.ts';
import { statsText } from '../text/results.ts';
import { Pager } from './Pager.tsx';
import { useSaved } from './use-saved.ts';
export function Results(): ReactNode {
  const { found: stats, status } = useSaved(gatherStats);
  const text = (columns: number): Picture =>
    stats
      ? [...statsText(stats), ...stats.damaged.flatMap((complaint) => wrapped(`Skipped: ${complaint}`, columns))]
      : wrapped(status, columns);
  return <Pager title="Results" text={text} />;
}
