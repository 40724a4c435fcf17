import type { Seat } from '../games/game.ts';
import { dailyOf } from '../match/daily.ts';
import { IllegalMove } from '../match/illegal-move.ts';
import type { Match } from '../match/match.ts';
import { perspectiveOf } from '../match/perspective.ts';
import { isHuman } from '../match/seats.ts';
import { isCoached, rememberCoaching } from '../store/coaching.ts';
import { dailyResultIn } from './daily-result.ts';
import type { LiveSeat } from './live-seat.ts';
import type { Room } from './room.ts';

const NOTHING_TO_TELL = { trouble: null, notices: [] };

/** Hands out `own` seats of a room. The `owner` is whoever's disk the match is saved on. */
export function seatInRoom(
  room: Room,
  own: readonly Seat[],
  owner: boolean,
  hosted?: Pick<LiveSeat, 'company' | 'rematch'>,
): LiveSeat {
  /** The match, if the turn is one of these seats'. */
  function onTurn(): Match {
    const { match } = room;
    if (own.some((seat) => seat === match.seatToMove())) return match;
    throw new IllegalMove({ code: 'not-your-turn', message: 'it is not your turn' });
  }

  return {
    own,
    company: hosted?.company ?? null,
    get seed() {
      return room.fairPlay && !room.match.over ? null : room.match.seed;
    },
    get daily() {
      const { id, peeked = false } = room.match.notes;
      const daily = dailyOf(id);
      return daily && { ...daily, peeked };
    },
    get noAssistance() {
      return room.noAssistance;
    },
    get saving() {
      const { trouble, notices, file } = room.saver;
      return owner ? { trouble, notices, file } : NOTHING_TO_TELL;
    },
    get coached() {
      return owner && own.length > 0 && isCoached(room.match);
    },
    set coached(on) {
      if (owner) rememberCoaching(room.match, on);
    },

    seenBy(seat) {
      const { match } = room;
      if (seat === null || own.includes(seat) || !match.seats.some(isHuman)) return perspectiveOf(match, seat);
      throw new RangeError(`seat ${seat + 1} is someone else's`);
    },
    subscribe: (listener) => room.subscribe(listener),

    advance: (position) => room.advance(position),
    read: (text) => onTurn().read(text),
    play(move) {
      onTurn();
      room.play(move);
    },
    hint: async () => (onTurn().game.pureLuck ? null : room.hint()),
    undo: (wasAsked) => room.undo((position) => own.includes(room.match.steps[position].seat) && wasAsked(position)),
    runToEnd: () => room.runToEnd(own),

    finished: () => (room.match.over ? room.match.clone() : null),
    upToRoundEnd(position) {
      const { match, fairPlay } = room;
      if ((fairPlay && !match.over) || !match.ending(null, position)) return null;
      const copy = match.clone();
      copy.rewind(position);
      return copy;
    },
    dailyResult: () => dailyResultIn(room.match, room.hardsGame),
    rematch: hosted?.rematch ?? ((sameDeal) => room.rematch(sameDeal)),
  };
}
