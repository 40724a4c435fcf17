import type { Command } from 'commander';
import { reviewBacklog } from '../../coach/review/review-matches.ts';
import { isWhole } from '../../coach/summary.ts';
import { jsonText } from '../../core/util/text.ts';
import { gatherShownStats, gatherStats } from '../../node/gather-stats.ts';
import { localCoach } from '../../node/local-coach.ts';
import { programName } from '../../node/program-name.ts';
import { savedEntries } from '../../node/store/saved-matches.ts';
import { statsText } from '../../terminal/stats/stats-text.ts';
import { withExamples } from '../help.ts';
import { watched } from '../open-match.ts';
import { Progress } from '../progress.ts';
import { emit, print } from '../stdio.ts';

async function reviewTheRest(): Promise<void> {
  const saved = (await watched(() => savedEntries())).filter(isWhole);
  const progress = new Progress('matches reviewed');
  for await (const { done, total } of reviewBacklog(localCoach, saved)) progress.show(done, total);
  progress.clear();
}

async function showStats({ json, review }: { readonly json?: boolean; readonly review?: boolean }): Promise<void> {
  if (review) await reviewTheRest();
  const stats = await watched(json ? gatherStats : gatherShownStats);
  if (json) await emit(`${jsonText(stats)}\n`);
  else print(statsText(stats, `To do so: ${programName()} stats --review`));
}

export function addStats(program: Command): void {
  const command = program
    .command('stats')
    .description('show your results')
    .option('--review', 'first review the matches that have not been, which takes a while')
    .option('--json', 'print them as JSON')
    .action(showStats);
  withExamples(command, () => [
    ['stats', 'wins, streaks and best scores, and the points that you give away'],
    ['stats --json', 'the same for a program'],
  ]);
}
