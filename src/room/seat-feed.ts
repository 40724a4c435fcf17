import type { Seat } from '../core/game/game.ts';
import { IllegalMove } from '../core/match/illegal-move.ts';
import type { Match } from '../core/match/match.ts';
import { perspectiveOf } from '../core/match/perspective.ts';
import { isHuman } from '../core/match/seats.ts';
import { range } from '../core/util/lists.ts';
import type { LiveSeat } from './live-seat.ts';
import type { Multiplayer } from './multiplayer.ts';
import type { Room } from './room.ts';

/** Hands out `own` seats of a room. With none, it is an onlooker's. */
export function seatInRoom(room: Room, own: readonly Seat[], multiplayer: Multiplayer | null = null): LiveSeat {
  let views: (Pick<LiveSeat, 'hands' | 'publicView'> & { readonly match: Match }) | undefined;

  /** A rematch needs new ones. */
  function currentViews(): Pick<LiveSeat, 'hands' | 'publicView'> {
    const { match } = room;
    if (views?.match === match) return views;
    const inSight = multiplayer || match.seats.some(isHuman) ? own : range(match.seats.length);
    const hands = new Map(inSight.map((seat) => [seat, perspectiveOf(match, seat, room.settings.left)]));
    views = { match, hands, publicView: perspectiveOf(match, null, room.settings.left) };
    return views;
  }

  /** The match, if the turn is one of these seats'. */
  function onTurn(): Match {
    const { match } = room;
    if (own.some((seat) => seat === match.seatToMove())) return match;
    throw new IllegalMove({ code: 'not-your-turn', message: 'it is not your turn' });
  }

  return {
    own,
    multiplayer,
    get hands() {
      return currentViews().hands;
    },
    get publicView() {
      return currentViews().publicView;
    },
    get seed() {
      return room.settings.hidesSeed && !room.match.over ? null : room.match.seed;
    },
    get allowsHelp() {
      return room.allowsHelp;
    },
    get saving() {
      return room.saving;
    },
    get paused() {
      return room.paused;
    },
    subscribe: (listener) =>
      room.subscribe((event) => (event.kind !== 'said' || multiplayer?.chat.hears(event.message)) && listener(event)),

    advance: (position) => room.advance(position),
    read: (text) => onTurn().read(text),
    play(move) {
      onTurn();
      room.play(move);
    },
    hint: async () => (onTurn().game.pureLuck ? null : room.hint()),
    undo: (wasAsked) => room.undo((position) => own.includes(room.match.steps[position].seat) && wasAsked(position)),
    runToEnd: () => room.runToEnd(own),
  };
}
