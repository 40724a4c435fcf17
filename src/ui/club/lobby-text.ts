import { gameNamed } from '../../catalogue.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import { capitalised, counted, grouped, listed } from '../../util/text.ts';
import { writeClock } from '../wording/duration.ts';
import { optionFlags } from '../wording/shell-command.ts';
import type { HeadToHead, MemberEntry, PastMatch, SeatEntry, TableEntry, WaysIn } from './lobby.ts';

/** The parts of the lobby's list, in their order. */
const GROUPS = ['Your move', 'Your live match', 'Kept for you', 'Open seats', 'Your tables', 'To watch'] as const;

/** Whether the member has a seat in a match whose clock will soon be running for them. */
export const isPlayingLive = ({ own, started, turnMs }: TableEntry): boolean =>
  own !== null && started && !isCorrespondence(turnMs);

/** Whether a table cannot go on until this member comes. */
export const isCalling = (table: TableEntry): boolean => ['Your move', 'Kept for you'].includes(groupOf(table));

export function groupOf(table: TableEntry): (typeof GROUPS)[number] {
  const { own, free, turn, seats } = table;
  if (own !== null) return turn === own ? 'Your move' : isPlayingLive(table) ? 'Your live match' : 'Your tables';
  if (free === null) return 'To watch';
  return seats[free].keptFor === undefined ? 'Open seats' : 'Kept for you';
}

export const inLobbyOrder = (tables: readonly TableEntry[]): TableEntry[] =>
  GROUPS.flatMap((group) => tables.filter((table) => groupOf(table) === group));

export function seatText({ name, level, keptFor }: SeatEntry): string {
  return level ? `${level} bot` : (name ?? (keptFor === undefined ? 'open' : `kept for ${keptFor}`));
}

/** The clock, and whichever of the rules are not the usual ones. */
export const rulesOf = ({ game, options, turnMs }: TableEntry): string =>
  [
    `${writeClock(turnMs)} a move`,
    ...optionFlags(game, options).flatMap((flag) => (flag.startsWith('--players') ? [] : flag.slice(2))),
  ].join(', ');

export function tableLine(table: TableEntry): string {
  const { id, game, seats, turn, moves } = table;
  const state = turn === null ? 'Not yet full' : `${seats[turn].name} to move, after ${counted(moves, 'move')}`;
  return `${groupOf(table)}: table ${id}, ${game.name} (${rulesOf(table)}): ${seats.map(seatText).join(', ')}. ${state}.`;
}

export const placeOf = ({ isHere, table }: MemberEntry): string =>
  isHere ? (table === null ? 'in the lobby' : `at table ${table}`) : 'away';

export const headToHeadText = ({ won, drawn, lost }: HeadToHead): string =>
  `won ${grouped(won)}, ${drawn > 0 ? `drew ${grouped(drawn)}, ` : ''}lost ${grouped(lost)}`;

/** The day, the game, how it went, and everyone's score. */
export function pastMatchCells({ game, names, scores, winners, seat, endedAt }: PastMatch): string[] {
  const verdict = !winners.includes(seat) ? 'lost' : winners.length === names.length ? 'drew' : 'won';
  const players = names.map((name, each) => `${name} ${grouped(scores[each])}`);
  return [new Date(endedAt).toISOString().slice(0, 10), gameNamed(game).name, verdict, players.join(', ')];
}

export const personalLines = ({ command, link }: WaysIn): string[] => [
  `${capitalised(listed(['your own line', ...(link ? ['link'] : [])]))}, to sign in from any device. Keep ${link ? 'them' : 'it'} to yourself:`,
  command,
  ...(link ? [link.url] : []),
];

export const sorry = (reason: string): string => `Sorry, ${reason}`;
