import type { Seat } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import type { PublicState, RoundView } from '../../core/game/rounds.ts';
import { mover } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { otherHalf } from '../../core/tiles/domino.ts';
import { range, times } from '../../core/util/lists.ts';
export type TrainOptions = Options & {
  readonly rounds: number;
  readonly set: number;
  readonly hand: number;
  readonly firstTurn: 'chain' | 'free' | 'one';
};

/** A seat's own train, or the Mexican one. */
export type TrainId = Seat | 'mexican';

export type TrainMove =
  | {
      readonly kind: 'play';
      readonly tile: Domino /** Null only where it was left unsaid. */;
      readonly train: TrainId | null;
    }
  | { readonly kind: 'draw' | 'knock' | 'stop'; readonly tile: null; readonly train: null };

export const DRAW_TILE: TrainMove = { kind: 'draw', tile: null, train: null };
export const KNOCK_AND_MARK: TrainMove = { kind: 'knock', tile: null, train: null };
export const STOP: TrainMove = { kind: 'stop', tile: null, train: null };

/** The last tile of a train, on top of the ones before it. An empty train is the engine alone. */
export interface Train {
  readonly tile: Domino;
  readonly end: number;
  readonly before: Train | null;
}

export interface TrainState extends PublicState {
  readonly options: TrainOptions;
  readonly engine: Domino;
  /** One for each seat, and then the Mexican train. */
  readonly trains: readonly Train[];
  /** A bit for each seat whose train is marked. */
  readonly marks: number;
  /** The train that ends in an open double. */
  readonly openDouble: TrainId | null;
  /** With free first turns: the trains whose doubles were left uncovered and bind nobody yet, oldest first. */
  readonly owed: readonly TrainId[];
  /** A bit for each seat that has yet to begin its first turn. */
  readonly waiting: number;
  /** In a first turn, how many tiles have been laid so far; null in an ordinary turn. */
  readonly chained: number | null;
  /** Whether the seat on turn has just drawn. */
  readonly drew: boolean;
  readonly boneyard: number;
  /** By number: how many of the tiles that show it are not yet on the table. */
  readonly unlaid: readonly number[];
  /** For each seat, a bit for every number that it was last seen to be without. */
  readonly lacks: readonly number[];
  /** The tile that was laid last. */
  readonly newest: Domino | null;
}

export type TrainView = RoundView<TrainState>;

export const indexOf = ({ options }: TrainState, id: TrainId): number => (id === 'mexican' ? options.players : id);

export const trainOf = (table: TrainState, id: TrainId): Train => table.trains[indexOf(table, id)];

export const trainIds = ({ options }: TrainState): TrainId[] => [...range(options.players), 'mexican'];

/** The Mexican train, and then the others in the order of play, down to that of `seat`, which is nearest to the hand. */
export const roundTheTable = ({ options: { players } }: TrainView, seat: Seat | null): TrainId[] => [
  'mexican',
  ...times(players, (step) => ((seat ?? 0) + step + 1) % players),
];

export const isMarked = ({ marks }: TrainState, id: TrainId): boolean => id !== 'mexican' && (marks & (1 << id)) !== 0;

/** From the engine outwards, each tile as it lies. */
export const carsOf = ({ tile, end, before }: Train): [number, number][] =>
  before ? [...carsOf(before), [otherHalf(tile, end), end]] : [];

/** Where the seat on turn may play, its own train first. */
export function placesFor(table: TrainState): TrainId[] {
  const seat = mover(table);
  if (table.openDouble !== null) return [table.openDouble];
  if (table.chained !== null) return [seat];
  const places: TrainId[] = [seat, 'mexican'];
  for (let other = 0; other < table.options.players; other++)
    if (other !== seat && isMarked(table, other)) places.push(other);
  return places;
}

export const mayStop = ({ chained, openDouble }: TrainState): boolean => Boolean(chained) && openDouble === null;
