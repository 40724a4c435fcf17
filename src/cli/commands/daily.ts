import type { Command } from 'commander';
import { dailyId, readDate, today } from '../../coach/daily/daily.ts';
import { openDaily } from '../../coach/daily/open-daily.ts';
import type { Language } from '../../core/language/message.ts';
import { gameNamed, USUAL_GAME } from '../../games/catalogue.ts';
import { coachStore } from '../../node/local-coach.ts';
import { pathForId } from '../../node/store/data-folder.ts';
import { recentMatches } from '../../node/store/saved-matches.ts';
import { optionsFrom } from '../../terminal/game-flags.ts';
import type { PlayFlags } from '../flags.ts';
import { addPaceFlags } from '../flags.ts';
import { withExamples } from '../help.ts';
import { m as cli } from '../messages.en.ts';
import { watched } from '../open-match.ts';
import { playHere } from '../play-here.ts';
import { preferencesFrom } from '../preferences.ts';
import { complain, print, terminal } from '../stdio.ts';
import { m as help } from './help.en.ts';

type Flags = PlayFlags & { readonly date?: string; readonly style?: string; readonly calendar?: boolean };

async function daily(name: string | undefined, flags: Flags): Promise<void> {
  const id = name ?? USUAL_GAME.id;
  const [game, given] = [gameNamed(id), optionsFrom(id, { style: flags.style })];
  const date = flags.date === undefined ? today() : readDate(flags.date);
  const { complaint: damage } = coachStore.daily.read();
  if (damage) complain(damage);
  if (flags.calendar) return print((await import('../../terminal/stats/calendar.ts')).dailyCalendar(terminal.t, date));
  const preferences = preferencesFrom(flags);
  if (damage) preferences.trouble ??= cli.damageOnScreen({ complaint: damage });
  // Of the damaged files, only this day's matters here.
  const ownFile = pathForId(dailyId(game, given, date));
  const recent = await watched((warn) => recentMatches((complaint, path) => path === ownFile && warn(complaint, path)));
  const match = openDaily(coachStore, { game, given, date, name: preferences.name }, recent);
  await playHere(match, { preferences, plain: flags.plain });
}

export function addDaily(t: Language, program: Command): void {
  const command = program
    .command('daily')
    .description(t(help.daily))
    .argument('[game]', t(help.usualGame({ id: USUAL_GAME.id })))
    .option('--style <country>', t(help.dailyStyleFlag))
    .option('--calendar', t(help.dailyCalendarFlag))
    .option('--date <YYYY-MM-DD>', t(help.dailyDateFlag));
  withExamples(t, addPaceFlags(t, command).action(daily), () => [
    ['daily', help.dailyToday],
    ['daily partner --date 2026-01-31', help.dailyOther],
  ]);
}
