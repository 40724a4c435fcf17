import type { Language, Message } from '../../core/language/message.ts';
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
import { type Wording, worded } from '../../room/wording.ts';
import { countdown, writeClock } from './duration.ts';
import { unusualOptions } from './flags.ts';
import { m } from './lobby.en.ts';

/** The parts of the lobby's list, in their order, with their headings. */
export const GROUP_NAMES = {
  yourMove: m.yourMove,
  yourLiveMatch: m.yourLiveMatch,
  waitingForYou: m.waitingForYou,
  keptForYou: m.keptForYou,
  openSeats: m.openSeats,
  yourTables: m.yourTables,
  toWatch: m.toWatch,
};

type Group = keyof typeof GROUP_NAMES;

const CALLING: readonly Group[] = ['yourMove', 'waitingForYou', 'keptForYou'];

/** Whether a table cannot go on until this member comes. */
export const isCalling = (table: TableEntry): boolean => CALLING.includes(groupOf(table));

export function groupOf({ own, free, turn, seats, waiting, hasBegun, turnMs }: TableEntry): Group {
  if (own === null) return free === null ? 'toWatch' : seats[free].keptFor === undefined ? 'openSeats' : 'keptForYou';
  if (waiting) return 'waitingForYou';
  if (turn === own) return 'yourMove';
  return hasBegun && !isCorrespondence(turnMs) ? 'yourLiveMatch' : 'yourTables';
}

export function inLobbyOrder(tables: readonly TableEntry[]): TableEntry[] {
  const groups = new Map<string, TableEntry[]>(Object.keys(GROUP_NAMES).map((group) => [group, []]));
  for (const table of tables) groups.get(groupOf(table))?.push(table);
  return ([] as TableEntry[]).concat(...groups.values());
}

export function seatText(t: Language, { name, level, keptFor, hasResigned }: SeatEntry): string {
  if (level) return t(m.botSeat({ level }));
  if (name !== null) return hasResigned ? t(m.resignedSeat({ name })) : worded(t, name);
  return t(keptFor === undefined ? m.openSeat : m.keptSeat({ name: keptFor }));
}

/** Whether a table is rated, its clock, and whichever of its rules are not the usual ones. */
export function rulesOf(t: Language, { game, options, turnMs, rated }: TableEntry): string {
  const unusual = unusualOptions(gameNamed(game), options).filter(({ key }) => key !== 'players');
  return t(m.rules({ rated, clock: writeClock(turnMs), options: unusual }));
}

/** The names of those whom a table waits for. */
export const awaitedAt = ({ awaited, seats }: TableEntry): Wording[] => awaited.map((seat) => seats[seat].name ?? '');

export const timeLeft = (t: Language, leftMs: number | null): string =>
  leftMs === null ? '' : t(m.timeLeft({ time: countdown(leftMs).text }));

function stateOf(table: TableEntry): Message {
  const { turn, seats, moves, waiting, leftMs } = table;
  if (waiting) return m.waitingFor({ names: awaitedAt(table) });
  if (turn === null) return m.notYetFull;
  return m.toMove({ name: seats[turn].name ?? '', moves, time: leftMs === null ? null : countdown(leftMs).text });
}

export function tableLine(t: Language, table: TableEntry): string {
  const about = m.table({
    group: GROUP_NAMES[groupOf(table)],
    id: table.id,
    game: gameNamed(table.game).name,
    rules: rulesOf(t, table),
    seats: table.seats.map((seat) => seatText(t, seat)),
  });
  return `${t(about)} ${t(stateOf(table))}`;
}

function calledOff(id: number, callOff: CallOff): Message {
  if ('name' in callOff) return (callOff.why === 'aborted' ? m.aborted : m.noShow)({ id, name: callOff.name });
  return m[callOff.why]({ id });
}

export function newsText(t: Language, { id, game, seats, rematchOf }: TableEntry, news: TableNews): string {
  if (news.kind === 'called-off') return t(calledOff(id, news));
  if (news.kind === 'ready') return t(m.ready({ id, game: gameNamed(game).name }));
  const host = seats.find(({ name, level }) => name !== null && !level)?.name ?? '';
  return t(rematchOf === null ? m.seatKept({ id, host, game: gameNamed(game).name }) : m.rematchOffered({ id, host }));
}

export const placeOf = (t: Language, { isHere, table }: MemberEntry): string =>
  t(isHere ? (table === null ? m.inLobby : m.atTable({ id: table })) : m.away);

export const headToHeadText = (t: Language, results: HeadToHead): string => t(m.headToHead(results));

export const verdictOf = ({ winners, seat, drawn }: PastMatch): 'won' | 'drew' | 'lost' =>
  !winners.includes(seat) ? 'lost' : drawn ? 'drew' : 'won';

const scoresOf = ({ names, scores, left }: PastMatch): Message =>
  m.scores({ players: names.map((name, seat) => ({ name, score: scores[seat], hasLeft: left.includes(seat) })) });

/** The game, how it went, and everyone's score. */
export const pastMatchCells = (t: Language, match: PastMatch): string[] =>
  [gameNamed(match.game).name, m.verdict({ verdict: verdictOf(match) }), scoresOf(match)].map(t);

export function missedResultText(t: Language, match: PastMatch): string {
  const { id, game } = match;
  return t(m.missedResult({ id, game: gameNamed(game).name, verdict: verdictOf(match), scores: scoresOf(match) }));
}

export const personalLines = (t: Language, { command, link }: WaysIn): string[] =>
  link ? [t(m.ownLineAndLink), command, link.url] : [t(m.ownLine), command];

export const NOT_REMEMBERED: Message = m.notRemembered;

export const sorry = (t: Language, reason: Message): string => t(m.sorry({ reason }));
