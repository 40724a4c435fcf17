import { dailyLines } from '../../client/play/daily-text.ts';
import type { LiveSeat } from '../../client/seat/live-seat.ts';
import { shellWord } from '../../client/words/flags.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { dailyOf } from '../../coach/daily/daily.ts';
import { dailyResultIn } from '../../coach/daily/daily-result.ts';
import { HardsGame } from '../../coach/daily/hards-game.ts';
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

function howToGoOn({ room: { match }, saves }: LocalRoom, ascii: boolean, hostFlags: readonly string[]): string[] {
  if (saves.handle === null) return [];
  const file = shellWord(saves.handle.replace(/^-/, './-'), ascii);
  if (match.over) return [`Look back at it: ${programName()} ${match.game.pureLuck ? 'replay' : 'review'} ${file}`];
  const resume = isHosted(match.seats) ? ['host --resume', file, ...hostFlags] : ['resume', file];
  return [`Go on with it: ${[programName(), ...resume, ...outsideBotFlags(match.seats, ascii)].join(' ')}`];
}

function howItStands(seen: Perspective, { ascii }: Terminal): string {
  const narrator = new Narrator(seen, { ascii });
  const state = seen.over ? narrator.verdict() : `${narrator.title(seen.view().round).join(', ')}.`;
  return `${state} Scores: ${narrator.scores(seen.position)}.`;
}

function howToDealAgain(match: Match, ascii: boolean): string[] {
  const seed = `Seed: ${printable(match.seed)}`;
  if (isHosted(match.seats)) return match.over ? [seed] : [];
  if (dailyOf(match.notes.id)) return [seed];
  if (match.shuffles.followSeed()) return [seed, `Deal it again: ${playCommand(match, ascii)}`];
  return [seed, 'The deal came from the record, so the seed alone does not bring it back.'];
}

/** Practice that is left unfinished points to the try that counted. */
function howToShare({ notes }: Match): string[] {
  const daily = dailyOf(notes.id);
  if (!daily || daily.firstTry) return [];
  return [`Your first try, and its line to share: ${programName()} resume ${daily.firstId}`];
}

/** What `resume` says of a finished match. */
export function alreadyOver(match: Match, terminal: Terminal): string[] {
  const daily = dailyResultIn(coachStore, match, new HardsGame(match));
  return [
    `That match is already over. ${howItStands(perspectiveOf(match, null), terminal)}`,
    ...(daily ? dailyLines(match.game, daily) : []),
  ];
}

/** What is printed when the owner of a room leaves it. */
export function farewell(local: LocalRoom, terminal: Terminal, hostFlags: readonly string[] = []): string[] {
  const { room, saves } = local;
  const { match } = room;
  const daily = local.dailyResult();
  return [
    howItStands(perspectiveOf(match, null), terminal),
    ...howToDealAgain(match, terminal.ascii),
    ...howToGoOn(local, terminal.ascii, hostFlags),
    ...(daily ? ['', ...dailyCalendar(daily.date), '', ...dailyLines(match.game, daily, false)] : howToShare(match)),
    ...saves.notices,
    ...(saves.trouble ? [saves.trouble] : []),
  ];
}

/** For someone who quit a match that they had opened from another screen. */
export const howToGoBack = ({ room: { match } }: LocalRoom): string[] => [
  `Back to the menu: ${programName()}`,
  ...(isHosted(match.seats) ? [] : ['At the table, Esc goes back without quitting.']),
];

/** What is printed when a guest leaves. */
export function guestFarewell({ publicView, seed }: LiveSeat, terminal: Terminal): string[] {
  return ['', howItStands(publicView, terminal), ...(seed === null ? [] : [`Seed: ${printable(seed)}`])];
}
