import { counted, listed } from '../../core/language/english.ts';
import { capitalised, grouped } from '../../core/util/text.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type {
  CallOff,
  HeadToHead,
  MemberEntry,
  PastMatch,
  SeatEntry,
  TableEntry,
  TableNews,
} from '../../room/lobby-messages.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import type { WaysIn } from '../../room/ways-in.ts';
import { countdown, writeClock } from './duration.ts';
import { optionFlags } from './flags.ts';

/** The parts of the lobby's list, in their order. */
const GROUPS = [
  'Your move',
  'Your live match',
  'Waiting for you',
  'Kept for you',
  'Open seats',
  'Your tables',
  'To watch',
] as const;

type Group = (typeof GROUPS)[number];

/** Whether a table cannot go on until this member comes. */
export const isCalling = (table: TableEntry): boolean =>
  ['Your move', 'Waiting for you', 'Kept for you'].includes(groupOf(table));

export function groupOf({ own, free, turn, seats, waiting, hasBegun, turnMs }: TableEntry): Group {
  if (own === null)
    return free === null ? 'To watch' : seats[free].keptFor === undefined ? 'Open seats' : 'Kept for you';
  if (waiting) return 'Waiting for you';
  if (turn === own) return 'Your move';
  return hasBegun && !isCorrespondence(turnMs) ? 'Your live match' : 'Your tables';
}

export function inLobbyOrder(tables: readonly TableEntry[]): TableEntry[] {
  const groups = new Map<Group, TableEntry[]>(GROUPS.map((group) => [group, []]));
  for (const table of tables) groups.get(groupOf(table))?.push(table);
  return ([] as TableEntry[]).concat(...groups.values());
}

export function seatText({ name, level, keptFor, hasResigned }: SeatEntry): string {
  if (level || hasResigned) return level ? `${level} bot` : `a bot for ${name}`;
  return name ?? (keptFor === undefined ? 'open' : `kept for ${keptFor}`);
}

/** Whether it is rated, the clock, and whichever of the rules are not the usual ones. */
export const rulesOf = ({ game, options, turnMs, rated }: TableEntry): string =>
  [
    rated ? 'rated' : 'not rated',
    `${writeClock(turnMs)} a move`,
    ...optionFlags(gameNamed(game), options).flatMap((flag) => (flag.startsWith('--players') ? [] : flag.slice(2))),
  ].join(', ');

export const awaitedAt = ({ awaited, seats }: TableEntry): string =>
  listed(awaited.map((seat) => seats[seat].name ?? ''));

export const timeLeft = (leftMs: number | null): string => (leftMs === null ? '' : `${countdown(leftMs).text} left`);

function stateOf(table: TableEntry): string {
  const { turn, seats, moves, waiting } = table;
  if (waiting) return `Waiting for ${awaitedAt(table)}, with the clock stopped`;
  if (turn === null) return 'Not yet full';
  const time = timeLeft(table.leftMs);
  return `${seats[turn].name} to move, after ${counted(moves, 'move')}${time && `, with ${time}`}`;
}

export function tableLine(table: TableEntry): string {
  const { id, game, seats } = table;
  return `${groupOf(table)}: table ${id}, ${gameNamed(game).name} (${rulesOf(table)}): ${seats.map(seatText).join(', ')}. ${stateOf(table)}.`;
}

function whyCalledOff(callOff: CallOff): string {
  if ('name' in callOff)
    return `${callOff.name} ${callOff.why === 'aborted' ? 'asked for that' : 'did not come in time'}`;
  return callOff.why === 'expired' ? 'it had waited too long' : 'nobody was left at it';
}

export function newsText({ id, game, seats, rematchOf }: TableEntry, news: TableNews): string {
  if (news.kind === 'called-off') return `Table ${id} is called off, with no result: ${whyCalledOff(news)}.`;
  if (news.kind === 'ready') return `Your table ${id}, ${gameNamed(game).name}, is ready.`;
  const host = seats.find(({ name, level }) => name !== null && !level)?.name;
  return rematchOf === null
    ? `${host} keeps a seat for you at table ${id}, ${gameNamed(game).name}.`
    : `${host} would like a rematch, at table ${id}.`;
}

export const placeOf = ({ isHere, table }: MemberEntry): string =>
  isHere ? (table === null ? 'in the lobby' : `at table ${table}`) : 'away';

export const headToHeadText = ({ won, drawn, lost }: HeadToHead): string =>
  `won ${grouped(won)}, ${drawn > 0 ? `drew ${grouped(drawn)}, ` : ''}lost ${grouped(lost)}`;

/** The game, how it went, and everyone's score. */
export function pastMatchCells({ game, names, scores, winners, left, drawn, seat }: PastMatch): string[] {
  const verdict = !winners.includes(seat) ? 'lost' : drawn ? 'drew' : 'won';
  const players = names.map((name, each) => `${name} ${grouped(scores[each])}${left.includes(each) ? ' (left)' : ''}`);
  return [gameNamed(game).name, verdict, players.join(', ')];
}

export function missedResultText(match: PastMatch): string {
  const [game, verdict, scores] = pastMatchCells(match);
  return `While you were away, you ${verdict} match ${match.id}, ${game}: ${scores}.`;
}

export const personalLines = ({ command, link }: WaysIn): string[] => [
  `${capitalised(listed(['your own line', ...(link ? ['link'] : [])]))}, to sign in from any device. Keep ${link ? 'them' : 'it'} to yourself:`,
  command,
  ...(link ? [link.url] : []),
];

export const NOT_REMEMBERED =
  'The club has no key or cookie to know this device by, so only your own line or link brings you back.';

export const sorry = (reason: string): string => `Sorry, ${reason}`;
