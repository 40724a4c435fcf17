import { seatAfter } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { mover } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { isDouble, otherHalf, pipsIn, shows } from '../../core/tiles/domino.ts';
import { without } from '../../core/util/lists.ts';
import { handsKey } from '../../search/bits.ts';
import type { Tactics } from '../../search/tactics.ts';
import { trainEffect } from './effect.ts';
import { bestTrain } from './plan.ts';
import { trainRules } from './rules.ts';
import type { TrainId, TrainMove, TrainState } from './state.ts';
import { isMarked, trainOf } from './state.ts';

/** What a club player values, in pips. The weights were fitted over many rounds against `easy`. */
const TRAIN_WEIGHTS = {
  /** For each tile in the plan, besides its pips. */
  planned: 28,
  /** As a share of that worth: for a tile still in the plan, against one that is gone. */
  plan: 0.8,

  doubleCovered: 20,
  markRemoved: 6,
  /** For each unseen tile that could follow on a train that others may use. */
  answer: 1.6,
  /** For each unseen tile that could carry on our own train, once the plan has run out. */
  draw: 0.9,
  nextLacks: 7,
};

/** Enough to find the best train in nearly every hand of 15. */
const PLANNING_STEPS = 150;

export const planFrom = (hand: Hand, end: number): Domino[] =>
  bestTrain(hand, end, TRAIN_WEIGHTS.planned, PLANNING_STEPS);

function unseenWith({ unlaid }: TrainState, hand: Hand, number: number): number {
  let unseen = unlaid[number];
  for (const tile of hand) if (shows(tile, number)) unseen--;
  return unseen;
}

function ratePlay(table: TrainState, hand: Hand, tile: Domino, train: TrainId): number {
  const worth = TRAIN_WEIGHTS;
  const seat = mover(table);
  const rest = without(hand, tile);
  const end = otherHalf(tile, trainOf(table, train).end);
  const ownEnd = train === seat ? end : table.trains[seat].end;
  const plan = planFrom(rest, ownEnd);
  const planWorth = pipsIn(plan) + plan.length * worth.planned;
  const lastEnd = plan.reduce((open, next) => otherHalf(next, open), ownEnd);
  let rating = tile.pips + worth.draw * unseenWith(table, hand, lastEnd);
  // On a first turn the whole plan goes at once.
  if (table.chained !== null) return rating + planWorth;

  rating += worth.plan * planWorth;
  if (isDouble(tile) && rest.some((other) => shows(other, end))) rating += worth.doubleCovered;
  if (train === seat) return rating + (isMarked(table, seat) ? worth.markRemoved : 0);
  const lacked = table.lacks[seatAfter(seat, table.options.players)];
  const before = trainOf(table, train).end;
  const shut = ((lacked >> end) & 1) - ((lacked >> before) & 1);
  return (
    rating + shut * worth.nextLacks - worth.answer * (unseenWith(table, hand, end) - unseenWith(table, hand, before))
  );
}

export const trainTactics: Tactics<TrainState, TrainMove> = {
  rules: trainRules,
  gain: (_table, { tile }) => tile?.pips ?? -1,
  heuristic:
    (table, hand) =>
    ({ tile, train }) =>
      tile ? ratePlay(table, hand, tile, train ?? mover(table)) : -30,
  leeway: 4,

  effect: trainEffect,

  /** A first turn that passes by itself shows that nothing more fitted. */
  rulesOut: ({ before, after, move }, seat, tile) =>
    seat === before.turn &&
    before.chained !== null &&
    move.tile !== null &&
    after.turn !== seat &&
    after.turn !== null &&
    shows(tile, after.trains[seat].end),

  budget: 5_000_000,
  effortOf: (hand) => 1 + (hand.length / 10) ** 2,
  movesRemembered: 4,
  solvedFrom: 0,
  positionKey: ({ table: { trains, marks, openDouble, waiting, chained, drew, owed }, hands }) =>
    `${trains.map(({ end }) => end)} ${[marks, openDouble, waiting, chained, drew, owed]} ${handsKey(hands)}`,
  isPlanned: ({ kind }) => kind === 'play' || kind === 'stop',
  isBlocked: ({ hands }) => hands.every((hand) => hand.length > 0),
  drawsLeft: ({ stock }) => stock.length > 0,
  swing: ({ set }) => 5 * set,
  calibration: { slope: 1, shift: -0.1 },
};
