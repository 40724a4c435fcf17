import type { Move, Seat, View } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import type { Prospect } from '../../search/analysis/analyse.ts';
import { m } from './words.en.ts';

/** One of two moves that are being compared. */
export interface Contender<M extends Move = Move> extends Prospect<M> {
  /** As it stands in a sentence. */
  readonly name: Message;
  /** Whether the ending is solved, so that its points are no estimate. */
  readonly isExact: boolean;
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
  readonly text: Message;
}

export interface MoveName {
  /** In a list of moves, as in "discard 6-5 left". */
  readonly label: Message;
  /** In a sentence, as in "discarding 6-5 on the left". */
  readonly phrase: Message;
}

/** For a move that needs no words, only its tile's name. */
export const plainly = (tile: string): MoveName => ({ label: m.tileLabel({ tile }), phrase: m.tilePhrase({ tile }) });

/** What a game adds to the figures that the search gives in all of them, where no theme fits. */
export interface Reasons<V extends View = View, M extends Move = Move> {
  /** Whether a round is a race to go out, in which blocks and the pips in hand matter. */
  readonly shedding: boolean;
  /** A move in a few words. `alike` are the other moves on offer that use the same tile. */
  name(view: V, move: M, alike: readonly M[], names: Names): MoveName;
  /** Whether anybody would think of a move in place of the best. Left out, they might of any. */
  isWeighed?(view: V, move: M, best: M): boolean;
  /** What is worth knowing of the position whichever move is made, as a sentence like a contrast's. */
  appraise?(view: V, best: M): Message | null;
  contrasts?(comparison: Comparison<V, M>): Contrast[];
}

/** Chances that are closer than this could come out as the same number of times in 10. */
export const NOTABLE = 0.15;

export const contrastIf = (holds: boolean, topic: string, weight: number, text: Message): Contrast[] =>
  holds ? [{ topic, weight, text }] : [];

/** An average, as exactly as is worth saying. */
export const roughly = (points: number): number => Number(points.toFixed(Math.abs(points) < 3 ? 1 : 0));

/** What is good for an opponent counts against a move. */
const signFor = ({ opponents }: Comparison, seat: Seat): number => (opponents.includes(seat) ? -1 : 1);

/** As a share of a round's swing: a smaller difference in what a turn scores is not worth telling. */
export const LEAST_SCORE = 1 / 40;

/** The contrast that `text` tells, if a seat's next turn scores in the better move's favour. */
export function nextScore(comparison: Comparison, seat: Seat, text: Message): Contrast[] {
  const { better, other, swing } = comparison;
  const [after, otherwise] = [better.forecast.next[seat], other.forecast.next[seat]];
  const gain = signFor(comparison, seat) * (after.points - otherwise.points);
  // What makes up little of the gap between the moves does not explain it.
  const least = Math.max(swing * LEAST_SCORE, (better.points - other.points) / 3);
  const differs = gain >= least && roughly(after.points) !== roughly(otherwise.points);
  return contrastIf(differs && Math.min(after.comes, otherwise.comes) >= 0.5, `score ${seat}`, gain, text);
}

/** Who runs out of tiles more often, where doing so is `worth` that many points. */
export function runningOut(comparison: Comparison, worth: number): Contrast[] {
  const { better, other, seat, partners, opponents, names } = comparison;
  return [seat, ...partners, ...opponents].flatMap((each) => {
    const [after, otherwise] = [better.forecast.out[each], other.forecast.out[each]];
    const gain = signFor(comparison, each) * (after - otherwise);
    const text = m.runsOut({ who: names.person(each), better: better.name, other: other.name, after, otherwise });
    return contrastIf(gain >= NOTABLE, 'out', gain * worth, text);
  });
}
