import { dailyLines } from '../../client/play/daily-text.ts';
import type { LiveSeat } from '../../client/seat/live-seat.ts';
import { shellWord } from '../../client/words/flags.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { dailyOf } from '../../coach/daily/daily.ts';
import { dailyResultIn } from '../../coach/daily/daily-result.ts';
import { HardsGame } from '../../coach/daily/hards-game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { perspectiveOf } from '../../core/match/perspective.ts';
import { isHosted } from '../../core/match/seats.ts';
import { printable } from '../../core/util/text.ts';
import { coachStore } from '../../node/local-coach.ts';
import type { LocalRoom } from '../../node/local-room.ts';
import { programName } from '../../node/program-name.ts';
import { outsideBotFlags, playCommand } from '../shell-command.ts';
import { dailyCalendar } from '../stats/calendar.ts';
import type { Terminal } from '../tty/terminal.ts';
import { m } from './messages.en.ts';

function howToGoOn({ room: { match }, saves }: LocalRoom, ascii: boolean, hostFlags: readonly string[]): Message[] {
  if (saves.handle === null) return [];
  const file = shellWord(saves.handle.replace(/^-/, './-'), ascii);
  if (match.over)
    return [m.lookBack({ command: `${programName()} ${match.game.pureLuck ? 'replay' : 'review'} ${file}` })];
  const resume = isHosted(match.seats) ? ['host --resume', file, ...hostFlags] : ['resume', file];
  return [m.goOn({ command: [programName(), ...resume, ...outsideBotFlags(match.seats, ascii)].join(' ') })];
}

function howItStands(seen: Perspective, { t, ascii }: Terminal): string {
  const narrator = new Narrator(seen, { t, ascii });
  const state = seen.over ? narrator.verdict() : `${narrator.title(seen.view().round).join(', ')}.`;
  return `${state} ${narrator.scoreLine(seen.position)}`;
}

function howToDealAgain(match: Match, ascii: boolean): Message[] {
  const seed = m.seed({ seed: printable(match.seed) });
  if (isHosted(match.seats)) return match.over ? [seed] : [];
  if (dailyOf(match.notes.id)) return [seed];
  if (match.shuffles.followSeed()) return [seed, m.dealAgain({ command: playCommand(match, ascii) })];
  return [seed, m.dealFromRecord];
}

/** Practice that is left unfinished points to the try that counted. */
function howToShare({ notes }: Match): Message[] {
  const daily = dailyOf(notes.id);
  if (!daily || daily.firstTry) return [];
  return [m.firstTry({ command: `${programName()} resume ${daily.firstId}` })];
}

/** What `resume` says of a finished match. */
export function alreadyOver(match: Match, terminal: Terminal): string[] {
  const { t } = terminal;
  const daily = dailyResultIn(coachStore, match, new HardsGame(match));
  return [
    `${t(m.alreadyOver)} ${howItStands(perspectiveOf(match, null), terminal)}`,
    ...(daily ? dailyLines(t, match.game, daily) : []),
  ];
}

/** What is printed when the owner of a room leaves it. */
export function farewell(local: LocalRoom, terminal: Terminal, hostFlags: readonly string[] = []): string[] {
  const { t } = terminal;
  const { room, saves } = local;
  const { match } = room;
  const daily = local.dailyResult();
  return [
    howItStands(perspectiveOf(match, null), terminal),
    ...howToDealAgain(match, terminal.ascii).map(t),
    ...howToGoOn(local, terminal.ascii, hostFlags).map(t),
    ...(daily
      ? ['', ...dailyCalendar(t, daily.date), '', ...dailyLines(t, match.game, daily, false)]
      : howToShare(match).map(t)),
    ...[...saves.notices, ...(saves.trouble ? [saves.trouble] : [])].map((notice) => printable(t(notice))),
  ];
}

/** The way back, for someone who quit a match that they had opened from another screen. */
export const howToGoBack = (t: Language, { room: { match } }: LocalRoom): string[] => [
  t(m.backToMenu({ command: programName() })),
  ...(isHosted(match.seats) ? [] : [t(m.escGoesBack)]),
];

/** What is printed when a guest leaves. */
export function guestFarewell({ publicView, seed }: LiveSeat, terminal: Terminal): string[] {
  return [
    '',
    howItStands(publicView, terminal),
    ...(seed === null ? [] : [terminal.t(m.seed({ seed: printable(seed) }))]),
  ];
}
