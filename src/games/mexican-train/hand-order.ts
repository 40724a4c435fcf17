import type { Message } from '../../core/language/message.ts';
import { otherHalf, weight } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { minus } from '../../core/util/lists.ts';
import type { HandTile } from '../shared/hands.ts';
import { highestFirst, loose } from '../shared/hands.ts';
import { bestTrain } from './plan.ts';
import type { TrainView } from './state.ts';
import { m } from './words.en.ts';

type Way = 'number' | 'weight' | 'train' | 'manual';

const PLANNING_STEPS = 200_000;
/** Far more than the pips of any tile, so that length comes first. */
const PER_TILE = 1000;

/** The viewer's longest train, and then the rest of the hand. */
export function asTrain({ hand, table, seat }: TrainView): HandTile[] {
  let { end } = table.trains[seat ?? 0];
  const train = bestTrain(hand, end, PER_TILE, PLANNING_STEPS);
  const cars = train.map((tile) => {
    const left = end;
    end = otherHalf(tile, left);
    return { tile, left, inTrain: true };
  });
  return [...cars, ...highestFirst(minus(hand, train)).map(loose)];
}

/** How one player likes their hand laid out. */
export class HandOrder {
  private way: Way = 'number';
  private last: { readonly key: string; readonly round: number; readonly tiles: readonly HandTile[] } | null = null;

  tilesOf(view: TrainView): readonly HandTile[] {
    const { hand, round, table, seat } = view;
    if (this.way === 'manual' && this.last?.round !== round) this.way = 'number';
    const key = `${this.way} ${round} ${table.trains[seat ?? 0].end} ${namesOf(hand)}`;
    if (this.last?.key !== key) this.last = { key, round, tiles: this.arranged(view) };
    return this.last.tiles;
  }

  /** By the higher number and by weight, in turn. */
  sort(): Message {
    this.way = this.way === 'number' ? 'weight' : 'number';
    return this.way === 'number' ? m.sortedByNumber : m.sortedByWeight;
  }

  layOutTrain(view: TrainView): Message {
    this.way = 'train';
    const { length } = this.tilesOf(view).filter(({ inTrain }) => inTrain);
    return length > 0 ? m.trainLaidOut({ length }) : m.noTrainToLayOut;
  }

  /** Swaps a tile with its neighbour. */
  move(view: TrainView, slot: number, by: 1 | -1): void {
    const tiles = this.tilesOf(view).map((each) => ({ ...each, inTrain: false }));
    if (!tiles[slot] || !tiles[slot + by]) return;
    [tiles[slot], tiles[slot + by]] = [tiles[slot + by], tiles[slot]];
    this.way = 'manual';
    this.last = { key: '', round: view.round, tiles };
  }

  private arranged(view: TrainView): HandTile[] {
    const { hand } = view;
    if (this.way === 'train') return asTrain(view);
    if (this.way === 'weight') return hand.toSorted((a, b) => weight(b) - weight(a)).map(loose);
    const kept = this.way === 'manual' ? (this.last?.tiles.filter(({ tile }) => hand.includes(tile)) ?? []) : [];
    return [
      ...kept,
      ...highestFirst(
        minus(
          hand,
          kept.map(({ tile }) => tile),
        ),
      ).map(loose),
    ];
  }
}
