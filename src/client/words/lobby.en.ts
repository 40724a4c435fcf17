import { counted, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Level } from '../../core/match/seats.ts';
import { grouped } from '../../core/util/text.ts';
import { flag, type Setting } from './flags.ts';

type Verdict = 'won' | 'drew' | 'lost';
type AtTable = { id: number };

export const m = messages('words.lobby', {
  // The headings of the lobby's list.
  yourMove: 'Your move',
  yourLiveMatch: 'Your live match',
  waitingForYou: 'Waiting for you',
  keptForYou: 'Kept for you',
  openSeats: 'Open seats',
  yourTables: 'Your tables',
  toWatch: 'To watch',

  botSeat: ({ level }: { level: Level }) => `${level} bot`,
  resignedSeat: ({ name }: { name: string }) => `a bot for ${name}`,
  openSeat: 'open',
  keptSeat: ({ name }: { name: string }) => `kept for ${name}`,

  /** English names each of the `options` by its flag without the dashes, as in "target 50". */
  rules: ({ rated, clock, options }: { rated: boolean; clock: string; options: readonly Setting[] }) =>
    [
      rated ? 'rated' : 'not rated',
      `${clock} a move`,
      ...options.map(({ key, value }) => flag(key, value).slice(2)),
    ].join(', '),
  timeLeft: ({ time }: { time: string }) => `${time} left`,
  table: (table: AtTable & { group: string; game: string; rules: string; seats: readonly string[] }) =>
    `${table.group}: table ${table.id}, ${table.game} (${table.rules}): ${table.seats.join(', ')}.`,
  waitingFor: ({ names }: { names: readonly string[] }) => `Waiting for ${listed(names)}, with the clock stopped.`,
  notYetFull: 'Not yet full.',
  toMove: ({ name, moves, time }: { name: string; moves: number; time: string | null }) =>
    `${name} to move, after ${counted(moves, 'move')}${time === null ? '' : `, with ${time} left`}.`,

  aborted: ({ id, name }: AtTable & { name: string }) =>
    `Table ${id} is called off, with no result: ${name} asked for that.`,
  noShow: ({ id, name }: AtTable & { name: string }) =>
    `Table ${id} is called off, with no result: ${name} did not come in time.`,
  expired: ({ id }: AtTable) => `Table ${id} is called off, with no result: it had waited too long.`,
  deserted: ({ id }: AtTable) => `Table ${id} is called off, with no result: nobody was left at it.`,
  ready: ({ id, game }: AtTable & { game: string }) => `Your table ${id}, ${game}, is ready.`,
  seatKept: ({ id, host, game }: AtTable & { host: string; game: string }) =>
    `${host} keeps a seat for you at table ${id}, ${game}.`,
  rematchOffered: ({ id, host }: AtTable & { host: string }) => `${host} would like a rematch, at table ${id}.`,

  inLobby: 'in the lobby',
  atTable: ({ id }: AtTable) => `at table ${id}`,
  away: 'away',

  headToHead: ({ won, drawn, lost }: { won: number; drawn: number; lost: number }) =>
    `won ${grouped(won)}, ${drawn > 0 ? `drew ${grouped(drawn)}, ` : ''}lost ${grouped(lost)}`,
  /** How one of the reader's matches went, in a column of its own. */
  verdict: ({ verdict }: { verdict: Verdict }): string => verdict,
  scores: ({ players }: { players: readonly { name: string; score: number; hasLeft: boolean }[] }) =>
    players.map(({ name, score, hasLeft }) => `${name} ${grouped(score)}${hasLeft ? ' (left)' : ''}`).join(', '),
  missedResult: ({ verdict, id, game, scores }: { verdict: Verdict; id: number; game: string; scores: string }) =>
    `While you were away, you ${verdict} match ${id}, ${game}: ${scores}.`,

  ownLine: 'Your own line, to sign in from any device. Keep it to yourself:',
  ownLineAndLink: 'Your own line and link, to sign in from any device. Keep them to yourself:',
  notRemembered: 'The club has no key or cookie to know this device by, so only your own line or link brings you back.',
  sorry: ({ reason }: { reason: string }) => `Sorry, ${reason}`,
});
