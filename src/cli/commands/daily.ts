import type { Command } from 'commander';
import { dailyId, readDate, today } from '../../coach/daily/daily.ts';
import { openDaily } from '../../coach/daily/open-daily.ts';
import { capitalised, printable } from '../../core/util/text.ts';
import { gameNamed, USUAL_GAME } from '../../games/catalogue.ts';
import { coachStore } from '../../node/local-coach.ts';
import { pathForId } from '../../node/store/data-folder.ts';
import { recentMatches } from '../../node/store/saved-matches.ts';
import { optionsFrom } from '../../terminal/game-flags.ts';
import type { PlayFlags } from '../flags.ts';
import { addPaceFlags } from '../flags.ts';
import { withExamples } from '../help.ts';
import { watched } from '../open-match.ts';
import { playHere } from '../play-here.ts';
import { preferencesFrom } from '../preferences.ts';
import { print, printError } from '../stdio.ts';

type Flags = PlayFlags & { readonly date?: string; readonly style?: string; readonly calendar?: boolean };

async function daily(name: string | undefined, flags: Flags): Promise<void> {
  const id = name ?? USUAL_GAME.id;
  const [game, given] = [gameNamed(id), optionsFrom(id, { style: flags.style })];
  const date = flags.date === undefined ? today() : readDate(flags.date);
  const { complaint: damage } = coachStore.daily.read();
  if (damage) printError(`dominoes: ${damage}`);
  if (flags.calendar) return print((await import('../../terminal/stats/calendar.ts')).dailyCalendar(date));
  const preferences = preferencesFrom(flags);
  if (damage) preferences.trouble ??= `${capitalised(damage)}.`;
  // Of the damaged files, only this day's matters here.
  const ownFile = printable(pathForId(dailyId(game, given, date)));
  const recent = await watched((warn) => recentMatches((complaint) => complaint.includes(ownFile) && warn(complaint)));
  const match = openDaily(coachStore, { game, given, date, name: preferences.name }, recent);
  await playHere(match, { preferences, plain: flags.plain });
}

export function addDaily(program: Command): void {
  const command = program
    .command('daily')
    .description("play the day's deals, which are the same for everyone")
    .argument('[game]', `by default, ${USUAL_GAME.id}`)
    .option('--style <country>', 'in Partner, whose rules to play by; each style has its own deals')
    .option('--calendar', "show the month's results and your streak, and do not play")
    .option('--date <YYYY-MM-DD>', 'another day (default: today, by UTC)');
  withExamples(addPaceFlags(command).action(daily), () => [
    ['daily', 'a short match against hard'],
    ['daily partner --date 2026-01-31', 'another game, and another day'],
  ]);
}
