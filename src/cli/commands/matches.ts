import type { Command } from 'commander';
import { isWhole } from '../../coach/summary.ts';
import { printable } from '../../core/util/text.ts';
import { listedEntries } from '../../node/store/saved-matches.ts';
import { tabulated } from '../../terminal/drawing/picture.ts';
import { matchCells } from '../../terminal/stats/stats-text.ts';
import { withExamples } from '../help.ts';
import { watched } from '../open-match.ts';
import { preferencesFrom } from '../preferences.ts';
import { canDrawScreens, print } from '../stdio.ts';

async function matches({ plain }: { readonly plain?: boolean }): Promise<void> {
  if (canDrawScreens() && !plain) return (await import('../full-screen.tsx')).showSavedMatches(preferencesFrom({}));
  const saved = (await watched(listedEntries)).filter(isWhole);
  const rows = saved.map((each) => [printable(each.summary.id ?? each.path), ...matchCells(each)]);
  print(
    rows.length > 0
      ? tabulated([['id', 'last played', 'game', 'state', 'scores'], ...rows], 5)
      : 'No saved matches yet.',
  );
}

export function addMatches(program: Command): void {
  const command = program
    .command('matches')
    .description('pick among your saved matches')
    .option('--plain', 'print them as a list')
    .action(matches);
  withExamples(command, () => [
    ['matches', 'pick one to go on with, replay, review or delete'],
    ['matches --plain', 'list their ids, which resume, replay and review accept'],
  ]);
}
