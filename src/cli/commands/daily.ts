import type { Command } from 'commander';
import { gameNamed, USUAL_GAME } from '../../catalogue.ts';
import { readDate, today } from '../../match/daily.ts';
import { openDaily } from '../../store/daily.ts';
import { recentMatches } from '../../store/saved-matches.ts';
import type { TableFlags } from '../flags.ts';
import { addPaceFlags } from '../flags.ts';
import { withExamples } from '../help.ts';
import { watched } from '../open-match.ts';
import { playHere } from '../play-here.ts';
import { preferencesFrom } from '../preferences.ts';

async function daily(name: string | undefined, flags: TableFlags & { readonly date?: string }): Promise<void> {
  const game = name === undefined ? USUAL_GAME : gameNamed(name);
  const date = flags.date === undefined ? today() : readDate(flags.date);
  const preferences = preferencesFrom(flags);
  const recent = await watched(recentMatches);
  await playHere(openDaily(game, date, recent, preferences.name), { preferences, plain: flags.plain });
}

export function addDaily(program: Command): void {
  const command = program
    .command('daily')
    .description("play the day's deals, which are the same for everyone")
    .argument('[game]', `by default, ${USUAL_GAME.id}`)
    .option('--date <YYYY-MM-DD>', 'another day (default: today, by UTC)');
  withExamples(addPaceFlags(command).action(daily), () => [
    ['daily', 'a short match against hard'],
    ['daily partner --date 2026-01-31', 'another game, and another day'],
  ]);
}
