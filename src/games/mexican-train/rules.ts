import type { Seat } from '../../core/game/game.ts';
import { eachAlone, seatAfter } from '../../core/game/game.ts';
import type { Hand, Round, RoundRules } from '../../core/game/rounds.ts';
import { dealHands, mover, openingScores } from '../../core/game/rounds.ts';
import { isDouble, otherHalf, pipsIn, shows } from '../../core/tiles/domino.ts';
import type { Shuffle } from '../../core/tiles/shuffle.ts';
import { replaced, times, without } from '../../core/util/lists.ts';
import { engineOf, setWithoutEngine, starterOf, unlaidBeside } from '../shared/engines.ts';
import { whyRefused } from './refusal.ts';
import type { Train, TrainMove, TrainOptions, TrainState } from './state.ts';
import {
  carsOf,
  DRAW_TILE,
  indexOf,
  isMarked,
  KNOCK_AND_MARK,
  mayStop,
  placesFor,
  STOP,
  trainIds,
  trainOf,
} from './state.ts';

export interface PublishedTrains {
  readonly engine: string;
  readonly trains: readonly {
    /** The owner's seat; null for the Mexican train. */
    readonly seat: number | null;
    readonly tiles: readonly (readonly [number, number])[];
    readonly end: number;
    readonly marked: boolean;
    readonly openDouble: boolean;
  }[];
  readonly firstTurn: boolean;
  readonly drew: boolean;
}

function moves(table: TrainState, hand: Hand): TrainMove[] {
  const places = placesFor(table);
  const plays: TrainMove[] = [];
  for (const tile of hand) {
    for (const train of places) if (shows(tile, trainOf(table, train).end)) plays.push({ kind: 'play', tile, train });
  }
  if (plays.length === 0) return [table.boneyard > 0 && !table.drew ? DRAW_TILE : KNOCK_AND_MARK];
  if (mayStop(table)) plays.push(STOP);
  return plays;
}

const isBlocked = (trains: readonly Train[], hands: readonly Hand[]): boolean =>
  !hands.some((hand) => hand.some((tile) => trains.some(({ end }) => shows(tile, end))));

function deal(options: TrainOptions, previous: TrainState | null, shuffle: Shuffle): Round<TrainState> {
  const { players, firstTurn } = options;
  const number = (previous?.number ?? 0) + 1;
  const engine = engineOf(options, number);
  const turn = starterOf(options, number);
  const { hands, stock } = dealHands(shuffle(number - 1, setWithoutEngine(options, number)), players, options.hand);
  const table: TrainState = {
    options,
    number,
    turn,
    scores: openingScores(options, previous),
    engine,
    trains: times(players + 1, () => ({ tile: engine, end: engine.high, before: null })),
    marks: 0,
    openDouble: null,
    owed: [],
    waiting: firstTurn !== 'one' ? (1 << players) - 1 - (1 << turn) : 0,
    chained: firstTurn !== 'one' ? 0 : null,
    drew: false,
    boneyard: stock.length,
    unlaid: unlaidBeside(options, engine),
    lacks: hands.map(() => 0),
    newest: null,
  };
  return { table, hands, stock };
}

function play(round: Round<TrainState>, move: TrainMove): Round<TrainState> {
  const { table } = round;
  const { options, number, engine } = table;
  let { hands, stock } = round;
  let { scores, trains, marks, openDouble, owed, waiting, chained, unlaid, lacks, newest } = table;
  const seat = mover(table);
  const drew = move.kind === 'draw';
  let goesOn = drew;

  if (move.kind === 'play') {
    const { tile } = move;
    const train = move.train ?? seat;
    const before = trainOf(table, train);
    const end = otherHalf(tile, before.end);
    const counts = replaced(unlaid, before.end, unlaid[before.end] - 1);
    if (end !== before.end) counts[end]--;
    [unlaid, newest] = [counts, tile];
    hands = replaced(hands, seat, without(hands[seat], tile));
    trains = replaced(trains, indexOf(table, train), { tile, end, before });
    if (train === seat) marks &= ~(1 << seat);
    // A double that nothing is left to cover would hold everyone up for ever.
    openDouble = isDouble(tile) && unlaid[end] > 0 ? train : null;
    if (chained !== null) chained++;
    goesOn = openDouble !== null || (chained !== null && hands[seat].some((next) => shows(next, end)));
    if (!goesOn && chained !== null) lacks = replaced(lacks, seat, lacks[seat] | (1 << end));
  } else if (move.kind !== 'stop') {
    let missed = drew ? 0 : lacks[seat];
    for (const place of placesFor(table)) missed |= 1 << trainOf(table, place).end;
    lacks = replaced(lacks, seat, missed);
    if (drew) [hands, stock] = [replaced(hands, seat, [...hands[seat], stock[0]]), stock.slice(1)];
    else marks |= 1 << seat;
  }

  let turn: Seat | null = goesOn ? seat : seatAfter(seat, options.players);
  if (hands[seat].length === 0 || (stock.length === 0 && isBlocked(trains, hands))) {
    turn = null;
    scores = scores.map((score, each) => score + pipsIn(hands[each]));
  } else if (!goesOn) {
    if (options.firstTurn === 'free' && chained !== null && openDouble !== null)
      [owed, openDouble] = [[...owed, openDouble], null];
    if (waiting === 0 && openDouble === null && owed.length > 0) {
      const coverable = owed.filter((train) => unlaid[trains[indexOf(table, train)].end] > 0);
      [openDouble, owed] = [coverable[0] ?? null, coverable.slice(1)];
    }
    chained = openDouble === null && waiting & (1 << turn) ? 0 : null;
    if (chained !== null) waiting &= ~(1 << turn);
  }
  const boneyard = stock.length;
  return {
    table: {
      options,
      number,
      turn,
      scores,
      engine,
      trains,
      marks,
      openDouble,
      owed,
      waiting,
      chained,
      drew,
      boneyard,
      unlaid,
      lacks,
      newest,
    },
    hands,
    stock,
  };
}

export const trainRules: RoundRules<TrainState, TrainMove, PublishedTrains> = {
  lowWins: true,
  set: setWithoutEngine,
  sideOf: eachAlone,
  deal,
  moves,
  refusal: (table, hand, move) => whyRefused(table, moves(table, hand), move),
  play,

  publish: (table) => ({
    engine: table.engine.name,
    trains: trainIds(table).map((id) => ({
      seat: id === 'mexican' ? null : id + 1,
      tiles: carsOf(trainOf(table, id)),
      end: trainOf(table, id).end,
      marked: isMarked(table, id),
      openDouble: table.openDouble === id,
    })),
    firstTurn: table.chained !== null,
    drew: table.drew,
  }),
};
