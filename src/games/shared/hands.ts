import type { Seat } from '../../core/game/game.ts';
import type { RoundView } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { Names } from '../../core/match/names.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { namesOf, type Tile } from '../../core/tiles/tile.ts';
import { runs } from '../../core/util/lists.ts';
import type { Event } from './presenter.ts';
import { m } from './words.en.ts';

export const highestFirst = <T extends Tile>(tiles: readonly T[]): T[] => tiles.toSorted((a, b) => b.id - a.id);

/** The tile that a move drew, if the viewer is the one who drew it. */
export function tileDrawn({ before, after }: Event<RoundView>): Domino | undefined {
  return after.hand.find((tile) => !before.hand.includes(tile));
}

/** The players and the viewer's hand, for line mode. */
export function describeHands(
  { seat, hand, handSizes, scores }: RoundView,
  names: Names,
  sides?: readonly (readonly Seat[])[],
): string[] {
  const players = handSizes.map((tiles, each) => ({ who: names.person(each), tiles, score: scores[each] }));
  const standing =
    sides && sides.length < scores.length
      ? [m.sideScores({ scores: names.withScores(scores, sides) }), m.tilesHeld({ players })]
      : [m.scoresAndTiles({ players })];
  return [...standing, ...(seat === null ? [] : [m.hand({ tiles: namesOf(hand) })])].map(names.t);
}

function tellDraws(who: Person, draws: readonly Event<RoundView>[], brief: boolean): Message {
  const tiles = draws.flatMap((event) => tileDrawn(event)?.name ?? []);
  return !brief && tiles.length > 0 && tiles.length < 5
    ? m.drewTiles({ who, tiles })
    : m.drewCount({ who, count: draws.length });
}

/** One seat's run of moves in a sentence, with its draws told together. `tell` gives any other deed, as in "played 6-4". */
export function tellTurn<E extends Event<RoundView>>(
  run: readonly E[],
  names: Names,
  brief: boolean,
  tell: (event: E) => Message | string,
): string {
  const who = names.person(run[0].seat);
  const isDraw = ({ move }: E): boolean => move.kind === 'draw';
  const deeds = runs(run, (earlier, later) => isDraw(earlier) && isDraw(later)).map((events) =>
    isDraw(events[0]) ? tellDraws(who, events, brief) : tell(events[0]),
  );
  return names.t((brief ? m.briefTurn : m.turn)({ who, deeds }));
}

/** A tile of the hand as it is drawn, and whether it is part of a train that has been laid out. */
export interface HandTile {
  readonly tile: Domino;
  readonly left: number;
  readonly inTrain: boolean;
}

export const loose = (tile: Domino): HandTile => ({ tile, left: tile.high, inTrain: false });
