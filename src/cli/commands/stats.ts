import type { Command } from 'commander';
import { reviewBacklog } from '../../coach/review/review-matches.ts';
import { isWhole } from '../../coach/summary.ts';
import { english, type Language } from '../../core/language/message.ts';
import { jsonText } from '../../core/util/text.ts';
import { gatherShownStats, gatherStats } from '../../node/gather-stats.ts';
import { localCoach } from '../../node/local-coach.ts';
import { programName } from '../../node/program-name.ts';
import { savedEntries } from '../../node/store/saved-matches.ts';
import { statsText } from '../../terminal/stats/stats-text.ts';
import { withExamples } from '../help.ts';
import { watched } from '../open-match.ts';
import { Progress } from '../progress.ts';
import { emit, print, terminal } from '../stdio.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

async function reviewTheRest(): Promise<void> {
  const saved = (await watched(() => savedEntries())).filter(isWhole);
  const progress = new Progress(m.matchesReviewed);
  for await (const { done, total } of reviewBacklog(localCoach, saved)) progress.show(done, total);
  progress.clear();
}

async function showStats({ json, review }: { readonly json?: boolean; readonly review?: boolean }): Promise<void> {
  if (review) await reviewTheRest();
  const stats = await watched(json ? gatherStats : gatherShownStats);
  if (json) await emit(`${jsonText({ ...stats, damaged: stats.damaged.map(english) })}\n`);
  else print(statsText(terminal.t, stats, m.howToReview({ program: programName() })));
}

export function addStats(t: Language, program: Command): void {
  const command = program
    .command('stats')
    .description(t(help.stats))
    .option('--review', t(help.statsReviewFlag))
    .option('--json', t(help.statsJsonFlag))
    .action(showStats);
  withExamples(t, command, () => [
    ['stats', help.statsShown],
    ['stats --json', help.statsAsJson],
  ]);
}
