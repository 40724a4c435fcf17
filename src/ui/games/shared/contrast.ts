import type { Prospect } from '../../../bots/analysis/analyse.ts';
import type { Move, Seat, View } from '../../../games/game.ts';
import { counted } from '../../../util/text.ts';
import type { Names } from '../../wording/names.ts';

/** One of two moves that are being compared. */
export interface Contender<M extends Move = Move> extends Prospect<M> {
  /** As it stands in a sentence. */
  readonly name: string;
}

export interface Comparison<V extends View = View, M extends Move = Move> {
  readonly view: V;
  readonly seat: Seat;
  readonly better: Contender<M>;
  readonly other: Contender<M>;
  readonly names: Names;
  /** The other seats, in the order of play. */
  readonly opponents: readonly Seat[];
  readonly partners: readonly Seat[];
  /** About how many points one round moves the lead by. */
  readonly swing: number;
  readonly lowWins: boolean;
}

/** A way in which the better move differs from the other, in its favour. It must not be true of both. */
export interface Contrast {
  /** A game's own contrast takes the place of the general one on the same topic. */
  readonly topic: string;
  /** Roughly what it is worth, in points. The heaviest are told. */
  readonly weight: number;
  /** A sentence, without its first capital and its full stop. */
  readonly text: string;
}

/** What a game adds to the figures that the search gives in all of them, where no theme fits. */
export interface Reasons<V extends View = View, M extends Move = Move> {
  /** Whether a round is a race to go out, in which blocks and the pips in hand matter. */
  readonly shedding: boolean;
  /** A move in a few words. `alike` are the other moves on offer that use the same tile. */
  name(view: V, move: M, alike: readonly M[], names: Names): string;
  contrasts?(comparison: Comparison<V, M>): Contrast[];
}

/** Chances that are closer than this could come out as the same number of times in 10. */
export const NOTABLE = 0.15;

/** What it is worth that a seat is stuck more often, by this much. A small difference seldom decides anything. */
export const worthOfATurn = (gain: number, swing: number): number => (gain - 0.1) * swing * 0.45;

export const contrastIf = (holds: boolean, topic: string, weight: number, text: string): Contrast[] =>
  holds ? [{ topic, weight, text }] : [];

export function howOften(chance: number): string {
  if (chance < 0.05) return 'less than 1 time in 10';
  return chance >= 0.95 ? 'nearly every time' : `${counted(Math.round(chance * 10), 'time')} in 10`;
}

/** An average, as exactly as is worth saying. */
export const roughly = (points: number): string => String(Number(points.toFixed(Math.abs(points) < 3 ? 1 : 0)));

export const aboutPoints = (points: number, unit: string): string => `about ${counted(Number(roughly(points)), unit)}`;

/** As in "after 5-0, Ann can play 3 times in 10; after 4-1, 9 times in 10". */
export function afterEach(
  { better, other }: Comparison,
  subject: string,
  measure: (contender: Contender) => string,
  unit = '',
): string {
  return `after ${better.name}, ${subject} ${measure(better)}${unit}; after ${other.name}, ${measure(other)}`;
}

/** How much more often a seat begins its next turn stuck after the better move. Nought if that turn seldom comes. */
export function moreStuck({ better, other }: Comparison, seat: Seat): number {
  const [after, otherwise] = [better.forecast.next[seat], other.forecast.next[seat]];
  return Math.min(after.comes, otherwise.comes) < 0.5 ? 0 : after.stuck - otherwise.stuck;
}

export const canPlay = ({ forecast }: Contender, seat: Seat): string => howOften(1 - forecast.next[seat].stuck);

/** What is good for an opponent counts against a move. */
const signFor = ({ opponents }: Comparison, seat: Seat): number => (opponents.includes(seat) ? -1 : 1);

/** As a share of a round's swing: a smaller difference in what a turn scores is not worth telling. */
export const LEAST_SCORE = 1 / 40;

/** The contrast that `text` tells, if a seat's next turn scores in the better move's favour. */
export function nextScore(comparison: Comparison, seat: Seat, text: string): Contrast[] {
  const { better, other, swing } = comparison;
  const [after, otherwise] = [better.forecast.next[seat], other.forecast.next[seat]];
  const gain = signFor(comparison, seat) * (after.points - otherwise.points);
  const differs = gain >= swing * LEAST_SCORE && roughly(after.points) !== roughly(otherwise.points);
  return contrastIf(differs && Math.min(after.comes, otherwise.comes) >= 0.5, `score ${seat}`, gain, text);
}

/** Who runs out of tiles more often, where doing so is `worth` that many points. */
export function runningOut(comparison: Comparison, worth: number, subject: (seat: Seat) => string): Contrast[] {
  const { better, other, seat, partners, opponents } = comparison;
  return [seat, ...partners, ...opponents].flatMap((each) => {
    const gain = signFor(comparison, each) * (better.forecast.out[each] - other.forecast.out[each]);
    const text = afterEach(comparison, subject(each), ({ forecast }) => howOften(forecast.out[each]));
    return contrastIf(gain >= NOTABLE, 'out', gain * worth, text);
  });
}
