import type { Command } from 'commander';
import { gatherStats } from '../../store/stats.ts';
import { statsText } from '../../ui/text/results.ts';
import { jsonText } from '../../util/text.ts';
import { withExamples } from '../help.ts';
import { watched } from '../open-match.ts';
import { emit, print } from '../stdio.ts';

async function showStats({ json }: { readonly json?: boolean }): Promise<void> {
  const stats = await watched(gatherStats);
  if (json) await emit(`${jsonText(stats)}\n`);
  else print(statsText(stats));
}

export function addStats(program: Command): void {
  const command = program
    .command('stats')
    .description('show your results')
    .option('--json', 'print them as JSON')
    .action(showStats);
  withExamples(command, () => [
    ['stats', 'wins, streaks and best scores, by game and bot level'],
    ['stats --json', 'the same for a program'],
  ]);
}
