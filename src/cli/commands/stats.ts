import type { Command } from 'commander';
import { gatherShownStats, gatherStats } from '../../local/gather-stats.ts';
import { localCoach } from '../../local/local-coach.ts';
import { reviewBacklog } from '../../review/review-matches.ts';
import { savedEntries } from '../../store/saved-matches.ts';
import { isWhole } from '../../store/summary.ts';
import { statsText } from '../../ui/stats/stats-text.ts';
import { programName } from '../../util/program-name.ts';
import { jsonText } from '../../util/text.ts';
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
