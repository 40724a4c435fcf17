import type { Ending, Game, Move, Seat, View } from '../game/game.ts';
import type { Options } from '../game/options.ts';
import type { Tile } from '../tiles/tile.ts';
import type { Match, Step } from './match.ts';
import type { Occupant } from './seats.ts';

/**
 * A match as one seat has seen it, or an onlooker. It follows the match as it goes on, and leads back to no state,
 * shuffle, seed or other hand. Positions are as in `Match`.
 */
export interface Perspective<V extends View = View, M extends Move = Move> {
  readonly seat: Seat | null;
  readonly game: Game<Options, unknown, M, V>;
  readonly options: Options;
  readonly seats: readonly Occupant[];
  readonly steps: readonly Step<M>[];
  readonly position: number;
  readonly over: boolean;
  readonly winningSides: number;
  /** Once the match is over: the seats that lose for having left it, and those among them that ended it by resigning. */
  readonly left: readonly Seat[];
  readonly resigned: readonly Seat[];
  seatToMove(position?: number): Seat | null;
  /** Empty unless it is this seat's turn. */
  legal(position?: number): readonly M[];
  view(position?: number): V;
  /** The hidden tiles that are not in this seat's hand, in an order that tells nothing of where they lie. */
  unseen(position?: number): readonly Tile[];
  ending(position?: number): Ending<V> | null;
  roundStart(position?: number): number;
  winners(): readonly Seat[];
}

export function perspectiveOf<V extends View, M extends Move>(
  match: Match<V, M>,
  seat: Seat | null,
): Perspective<V, M> {
  const hasCommands = match.seats.some(({ command }) => command !== undefined);
  return {
    seat,
    game: match.game,
    options: match.options,
    steps: match.steps,
    get seats() {
      return hasCommands ? match.seats.map(({ command: _command, ...occupant }) => occupant) : match.seats;
    },
    get position() {
      return match.position;
    },
    get over() {
      return match.over;
    },
    get winningSides() {
      return match.sidesAmong(match.winners());
    },
    get left() {
      return match.resigned;
    },
    get resigned() {
      return match.resigned;
    },
    seatToMove: (position) => match.seatToMove(position),
    legal: (position) => (match.seatToMove(position) === seat ? match.legal(position) : []),
    view: (position) => match.view(seat, position),
    unseen: (position) =>
      match
        .concealed(position)
        .flatMap(({ owner, tiles, inHand }) => (owner === seat && inHand ? [] : tiles))
        .sort((a, b) => a.id - b.id),
    ending: (position) => match.ending(seat, position),
    roundStart: (position) => match.roundStart(position),
    winners: () => match.winners(),
  };
}
