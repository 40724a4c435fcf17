import type { Seat } from '../../core/game/game.ts';
import type { RoundView } from '../../core/game/rounds.ts';
import { counted, listed } from '../../core/language/english.ts';
import type { Names } from '../../core/match/names.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { namesOf, type Tile } from '../../core/tiles/tile.ts';
import { runs } from '../../core/util/lists.ts';
import { grouped } from '../../core/util/text.ts';
import type { Event } from './presenter.ts';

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
  const tiles = handSizes.map((size) => counted(size, 'tile'));
  const players =
    sides && sides.length < scores.length
      ? [
          `Scores: ${names.withScores(scores, sides)}.`,
          `${tiles.map((held, each) => `${names.act(each, 'hold')} ${held}`).join(', ')}.`,
        ]
      : [`Scores: ${tiles.map((held, each) => `${names.of(each)} ${grouped(scores[each])} (${held})`).join(', ')}.`];
  return [...players, ...(seat === null ? [] : [`Hand: ${namesOf(hand).join(', ') || 'empty'}.`])];
}

function tellDraws(draws: readonly Event<RoundView>[], brief: boolean): string {
  const seen = draws.flatMap((event) => tileDrawn(event)?.name ?? []);
  if (brief) return `drew ${counted(draws.length, 'tile')}`;
  return `drew ${seen.length > 0 && seen.length < 5 ? listed(seen) : counted(draws.length, 'tile')}`;
}

/** One seat's run of moves in a sentence, with its draws told together. */
export function tellTurn<E extends Event<RoundView>>(
  run: readonly E[],
  names: Names,
  brief: boolean,
  tell: (event: E) => string,
): string {
  const isDraw = ({ move }: E): boolean => move.kind === 'draw';
  const deeds = runs(run, (earlier, later) => isDraw(earlier) && isDraw(later)).map((events) =>
    isDraw(events[0]) ? tellDraws(events, brief) : tell(events[0]),
  );
  return `${names.of(run[0].seat)}${brief ? ':' : ''} ${deeds.join(brief ? ', ' : ', then ')}.`;
}

/** A tile of the hand as it is drawn, and whether it is part of a train that has been laid out. */
export interface HandTile {
  readonly tile: Domino;
  readonly left: number;
  readonly inTrain: boolean;
}

export const loose = (tile: Domino): HandTile => ({ tile, left: tile.high, inTrain: false });
