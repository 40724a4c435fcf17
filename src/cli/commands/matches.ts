import type { Command } from 'commander';
import { matchCells } from '../../client/stats/match-cells.ts';
import { isWhole } from '../../coach/summary.ts';
import type { Language } from '../../core/language/message.ts';
import { printable } from '../../core/util/text.ts';
import { listedEntries } from '../../node/store/saved-matches.ts';
import { tabulated } from '../../terminal/drawing/picture.ts';
import { withExamples } from '../help.ts';
import { watched } from '../open-match.ts';
import { preferencesFrom } from '../preferences.ts';
import { canDrawScreens, print, terminal } from '../stdio.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

async function matches({ plain }: { readonly plain?: boolean }): Promise<void> {
  if (canDrawScreens() && !plain) return (await import('../full-screen.tsx')).showSavedMatches(preferencesFrom({}));
  const { t } = terminal;
  const saved = (await watched(listedEntries)).filter(isWhole);
  const rows = saved.map((each) => [printable(each.summary.id ?? each.path), ...matchCells(t, each)]);
  print(
    rows.length > 0
      ? tabulated([[m.id, m.lastPlayed, m.game, m.state, m.scores].map(t), ...rows], 5)
      : t(m.noSavedMatches),
  );
}

export function addMatches(t: Language, program: Command): void {
  const command = program
    .command('matches')
    .description(t(help.matches))
    .option('--plain', t(help.matchesPlainFlag))
    .action(matches);
  withExamples(t, command, () => [
    ['matches', help.matchesPicked],
    ['matches --plain', help.matchesListed],
  ]);
}
