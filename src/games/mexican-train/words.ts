import { mover } from '../../core/game/rounds.ts';
import { counted } from '../../core/language/english.ts';
import type { Names } from '../../core/match/names.ts';
import { isDouble, otherHalf } from '../../core/tiles/domino.ts';
import { runs } from '../../core/util/lists.ts';
import { capitalised } from '../../core/util/text.ts';
import { describeHands, tellTurn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import { asTrain } from './hand-order.ts';
import type { TrainId, TrainMove, TrainView } from './state.ts';
import { carsOf, isMarked, trainIds, trainOf } from './state.ts';

type TrainEvent = Event<TrainView, TrainMove>;

const trainName = (id: TrainId, names: Names): string =>
  id === 'mexican' ? 'the Mexican train' : `${names.whose(id)} train`;

export function moveName({ table }: TrainView, { kind, train }: TrainMove, names: Names): string {
  if (kind === 'draw') return 'Nothing fits: draw a tile';
  if (kind === 'knock') return `Nothing fits: knock${isMarked(table, mover(table)) ? '' : ', and mark your train'}`;
  if (train === null) return 'Stop here';
  if (table.openDouble !== null) return 'Cover the double';
  return train === table.turn ? 'Own train' : train === 'mexican' ? 'Mexican train' : trainName(train, names);
}

function tell({ seat, move, before, after }: TrainEvent, names: Names, brief: boolean): string {
  const { tile, train } = move;
  const own = names.own(seat);
  if (move.kind === 'stop') return 'stopped';
  if (!tile || train === null)
    return brief || isMarked(before.table, seat) ? 'knocked' : `knocked and marked ${own} train`;
  if (brief)
    return train === seat
      ? tile.name
      : `${tile.name} on ${train === 'mexican' ? 'the Mexican' : trainName(train, names)}`;
  const unmarked = isMarked(before.table, seat) && !isMarked(after.table, seat) ? ', taking the mark off' : '';
  const dead = isDouble(tile) && after.table.openDouble === null ? ', with nothing left to cover it' : '';
  if (before.table.openDouble !== null)
    return `covered the ${trainOf(before.table, train).tile.name} with ${tile.name}${unmarked}`;
  return `played ${tile.name} on ${train === seat ? `${own} own train` : trainName(train, names)}${unmarked}${dead}`;
}

/** A first turn's tiles are told as one train. */
function narrate(run: readonly TrainEvent[], names: Names, brief: boolean): string {
  const chains = ({ move, before }: TrainEvent): boolean => move.tile !== null && before.table.chained !== null;
  const stretches = runs(run, (earlier, later) => chains(earlier) && chains(later));
  return tellTurn(
    stretches.map(([first]) => first),
    names,
    brief,
    (event) => {
      const tiles = stretches.find(([first]) => first === event)?.map(({ move }) => move.tile?.name) ?? [];
      if (tiles.length === 1) return tell(event, names, brief);
      return `laid ${brief || tiles.length > 4 ? `a train of ${tiles.length}` : tiles.join(', ')}`;
    },
  );
}

export const trainWords: Words<TrainView, TrainMove> = {
  opening: ({ round, turn, table }, names) =>
    `${round > 1 ? `Round ${round}. ` : ''}The engine is ${table.engine.name}. ${names.act(turn ?? 0, 'start')}.`,

  narrate,

  describe(view, names) {
    const { table } = view;
    const trains = trainIds(table).map((id) => {
      const train = trainOf(table, id);
      const notes = [
        id === 'mexican' ? '' : `train ${id + 1}`,
        isMarked(table, id) ? 'marked' : '',
        table.openDouble === id ? 'open double' : '',
        table.owed.includes(id) ? 'double to be covered later' : '',
      ].filter(Boolean);
      const cars =
        carsOf(train)
          .map((halves) => halves.join('-'))
          .join(', ') || 'not started';
      return `${capitalised(trainName(id, names))}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: ${cars}. Needs ${train.end}.`;
    });
    return [...trains, `Boneyard: ${counted(table.boneyard, 'tile')}.`, ...describeHands(view, names)];
  },

  label({ table }, { kind, tile, train }) {
    if (kind === 'stop') return 'keep the rest for later';
    if (!tile || train === null)
      return kind === 'knock' && !isMarked(table, mover(table)) ? 'nothing fits; marks your train' : 'nothing fits';
    return `leaves ${otherHalf(tile, trainOf(table, train).end)} open there`;
  },

  explain({ hands }, names) {
    const out = hands.findIndex((hand) => hand.length === 0);
    return [
      out >= 0
        ? `${names.of(out)} went out: no tiles left.`
        : 'Blocked: the boneyard is empty, and no tile fits any train.',
      'Everyone adds the pips in their own hand. The lowest total wins.',
    ];
  },

  lacks: ({ table }, seat) => table.lacks[seat],

  coach({ table }, move) {
    if (!move) return 'Pips left in hand are penalties. Press t to lay out your longest train.';
    if (move.kind === 'draw') return 'Nothing fits where you may play, so you draw one tile, and play it if it fits.';
    if (move.kind === 'knock') return 'Knocking marks your train with ⚑: anyone may play on it, until you do.';
    if (table.openDouble !== null) return 'A double is open. Nobody may play anywhere else until it is covered.';
    if (table.chained !== null) return 'First turn: lay all you can on your own train. t shows the longest one.';
    return 'Play one tile: on your own train, the Mexican train, or one marked ⚑.';
  },
};

export function longestTrain(view: TrainView): string {
  const cars = asTrain(view).flatMap(({ tile, left, inTrain }) => (inTrain ? `${left}-${otherHalf(tile, left)}` : []));
  return cars.length > 0 ? `Your longest train: ${cars.join(', ')}.` : 'No tile fits your train.';
}
