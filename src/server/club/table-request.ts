import type { Options } from '../../core/game/options.ts';
import { readOptions } from '../../core/game/options.ts';
import { checkLength } from '../../core/match/setup.ts';
import { Failure } from '../../core/util/errors.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { m } from '../../room/club.en.ts';
import type { SeatRequest, TableRequest } from '../../room/lobby-messages.ts';
import { CLOCK_MS } from '../../room/turn-timer.ts';
import type { ClubLimits } from './limits.ts';
import type { Members } from './store/members.ts';
import type { Holder, TableSetup } from './store/tables.ts';

function checkSize(request: TableRequest, limits: ClubLimits): Options {
  const game = gameNamed(request.game);
  const options = game.settle(readOptions(game.name, game.options, request.options));
  if (request.seats.length !== options.players) throw new Failure(m.wrongSeatCount({ players: options.players }));
  if (request.turnMs < CLOCK_MS.shortest || request.turnMs > CLOCK_MS.longest) throw new Failure(m.wrongClock);
  const { target, rounds, ...rest } = options;
  if (rounds !== undefined && rounds > limits.rounds) throw new Failure(m.tooManyRounds({ most: limits.rounds }));
  if (rounds === undefined && target !== undefined) {
    const highest = (game.settle(rest).target ?? target) * limits.timesTheTarget;
    if (target > highest) throw new Failure(m.targetTooHigh({ most: highest }));
  }
  return checkLength(game, options);
}

/** Checks what a member has asked for against the club's limits and its members. */
export function setupFor(request: TableRequest, opener: number, members: Members, limits: ClubLimits): TableSetup {
  function holderOf(seat: SeatRequest): Holder {
    if (seat === 'open') return { kind: seat };
    if (seat !== 'me' && typeof seat === 'string') return { kind: 'bot', level: seat };
    const member = seat === 'me' ? opener : members.named(seat.member).id;
    return { kind: member === opener ? 'member' : 'kept', member };
  }
  const seats = request.seats.map(holderOf);
  const people = seats.flatMap((holder) => ('member' in holder ? holder.member : []));
  if (!people.includes(opener)) throw new Failure(m.needsOwnSeat);
  if (new Set(people).size < people.length) throw new Failure(m.twoSeats);
  return {
    game: gameNamed(request.game).id,
    options: checkSize(request, limits),
    seats,
    turnMs: request.turnMs,
    opener,
  };
}
