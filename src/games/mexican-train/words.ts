import { mover } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { Names } from '../../core/match/names.ts';
import { isDouble, otherHalf } from '../../core/tiles/domino.ts';
import { runs } from '../../core/util/lists.ts';
import { describeHands, tellTurn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import { asTrain } from './hand-order.ts';
import type { TrainId, TrainMove, TrainView } from './state.ts';
import { carsOf, isMarked, trainIds, trainOf } from './state.ts';
import { m } from './words.en.ts';

type TrainEvent = Event<TrainView, TrainMove>;

const ownerOf = (id: TrainId, names: Names): Person | null => (id === 'mexican' ? null : names.person(id));

export function moveName({ table }: TrainView, { kind, train }: TrainMove, { t, person }: Names): string {
  if (kind === 'draw') return t(m.draw);
  if (kind === 'knock') return t(isMarked(table, mover(table)) ? m.knock : m.knockAndMark);
  if (train === null) return t(m.stop);
  if (table.openDouble !== null) return t(m.cover);
  return t(
    train === table.turn ? m.ownTrain : train === 'mexican' ? m.mexicanTrain : m.train({ owner: person(train) }),
  );
}

function tell({ seat, move, before, after }: TrainEvent, names: Names, brief: boolean): Message {
  const { tile, train } = move;
  const who = names.person(seat);
  if (move.kind === 'stop') return m.stopped({ who });
  if (!tile || train === null) return (brief || isMarked(before.table, seat) ? m.knocked : m.knockedAndMarked)({ who });
  const played = { who, tile: tile.name, owner: ownerOf(train, names), isOwn: train === seat };
  if (brief) return m.playedBriefly(played);
  const unmarks = isMarked(before.table, seat) && !isMarked(after.table, seat);
  if (before.table.openDouble !== null)
    return m.covered({ who, double: trainOf(before.table, train).tile.name, tile: tile.name, unmarks });
  return m.played({ ...played, unmarks, isDeadDouble: isDouble(tile) && after.table.openDouble === null });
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
      const tiles = stretches.find(([first]) => first === event)?.map(({ move }) => move.tile?.name ?? '') ?? [];
      if (tiles.length === 1) return tell(event, names, brief);
      const who = names.person(event.seat);
      return brief || tiles.length > 4 ? m.laidTrain({ who, length: tiles.length }) : m.laidTiles({ who, tiles });
    },
  );
}

export const trainWords: Words<TrainView, TrainMove> = {
  opening: ({ round, turn, table }, names) =>
    names.t(m.opening({ round, engine: table.engine.name, who: names.person(turn ?? 0) })),

  narrate,

  describe(view, names) {
    const { table } = view;
    const trains = trainIds(table).map((id) => {
      const train = trainOf(table, id);
      return m.trainDescribed({
        owner: ownerOf(id, names),
        number: id === 'mexican' ? null : id + 1,
        isMarked: isMarked(table, id),
        hasOpenDouble: table.openDouble === id,
        hasWaitingDouble: table.owed.includes(id),
        tiles: carsOf(train).map((halves) => halves.join('-')),
        end: train.end,
      });
    });
    return [...trains.map(names.t), names.t(m.boneyard({ tiles: table.boneyard })), ...describeHands(view, names)];
  },

  label({ table }, { kind, tile, train }, { t }) {
    if (kind === 'stop') return t(m.keepsTheRest);
    if (!tile || train === null)
      return t(kind === 'knock' && !isMarked(table, mover(table)) ? m.marksYourTrain : m.nothingFits);
    return t(m.leavesOpen({ end: otherHalf(tile, trainOf(table, train).end) }));
  },

  explain({ hands }, names) {
    const out = hands.findIndex((hand) => hand.length === 0);
    return [out >= 0 ? m.wentOut({ who: names.person(out) }) : m.blocked, m.scoring].map(names.t);
  },

  lacks: ({ table }, seat) => table.lacks[seat],

  coach({ table }, move) {
    if (!move) return m.coachWaiting;
    if (move.kind === 'draw') return m.coachDraw;
    if (move.kind === 'knock') return m.coachKnock;
    if (table.openDouble !== null) return m.coachOpenDouble;
    if (table.chained !== null) return m.coachFirstTurn;
    return m.coachPlay;
  },
};

export function longestTrain(view: TrainView, { t }: Names): string {
  const cars = asTrain(view).flatMap(({ tile, left, inTrain }) => (inTrain ? `${left}-${otherHalf(tile, left)}` : []));
  return t(cars.length > 0 ? m.longestTrain({ tiles: cars }) : m.noLongestTrain);
}
