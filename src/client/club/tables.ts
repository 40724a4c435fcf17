import type { Game } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import { LEVELS, USUAL_LEVEL } from '../../core/match/seats.ts';
import { times } from '../../core/util/lists.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { SeatEntry, SeatRequest, TableEntry, TableRequest } from '../../room/lobby-messages.ts';
import { isRated } from '../../room/rated.ts';
import type { Lobby } from '../lobby.ts';
import { countdown, readClock, USUAL_CLOCK } from '../words/duration.ts';
import { awaitedAt } from '../words/lobby-text.ts';
import { m } from './messages.en.ts';

/** What a table that has not begun is waiting for. */
export function noteFor(t: Language, table: TableEntry): string {
  const invited = table.own === null ? [] : table.seats.flatMap(({ keptFor }) => keptFor ?? []);
  const filling = invited.length > 0 ? m.asked({ names: invited }) : m.startsWhenFull;
  const wait = table.isFull ? m.waitingFor({ names: awaitedAt(table) }) : filling;
  return [wait, ...(table.own === null ? [] : [m.seatIsKept])].map(t).join(' ');
}

export const CLOCKS = ['10s', '20s', USUAL_CLOCK, '90s', '3m', '10m', '1h', '8h', '1d', '3d', '7d'];

/** A seat that is asked for, as the lobby will list it. */
export function entryFor(seat: SeatRequest): SeatEntry {
  if (typeof seat === 'object') return { name: null, keptFor: seat.member };
  return { name: null, level: LEVELS.find((level) => level === seat) };
}

export function wouldBeRated({ game, options, seats }: TableRequest): boolean {
  const levels = seats.map((seat) => entryFor(seat).level ?? null);
  return isRated(gameNamed(game), options, levels);
}

/** Bots are patient, so this is only for a table that is abandoned. */
const CLOCK_AGAINST_BOTS = readClock('10m');

/** A game by its usual rules, with a bot in every other seat. */
export function againstBots(game: Game): TableRequest {
  const options = game.settle({});
  const seats = times(options.players, (seat): SeatRequest => (seat === 0 ? 'me' : USUAL_LEVEL));
  return { game: game.id, options, seats, turnMs: CLOCK_AGAINST_BOTS };
}

/** How long until the clock of one of the member's tables shows something else. */
export function soonestTick(lobby: Lobby, tables: readonly TableEntry[]): number | null {
  const left = tables.filter(({ own }) => own !== null).flatMap((table) => lobby.leftMsAt(table) || []);
  return left.length > 0 ? Math.min(...left.map((leftMs) => countdown(leftMs).changesInMs)) : null;
}
