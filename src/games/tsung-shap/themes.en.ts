import type { End } from '../../core/game/notation.ts';
import { counted, them } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { some } from '../shared/grammar.en.ts';
import type { Capture } from './words.en.ts';

/** The names of the two moves that are compared. */
type Moves = { better: string; other: string };

const PLACES = { left: 'on the left', right: 'on the right', ends: 'at both ends' };

const theCapture = ({ kind, end }: Capture): string => (end ? `the ${kind} ${PLACES[end]}` : `the ${kind}`);

export const m = messages('tsung-shap.themes', {
  /** The `end` is null where it makes no difference. */
  discardLabel: ({ end }: { end: End | null }) => (end ? `discard ${end}` : 'discard'),
  discardPhrase: ({ end }: { end: End | null }) => (end ? `discarding ${PLACES[end]}` : 'discarding'),
  takeLabel: (capture: Capture) => `take ${theCapture(capture)}`,
  takePhrase: (capture: Capture) => `taking ${theCapture(capture)}`,
  claimLabel: (capture: Capture) => `claim ${theCapture(capture)}`,
  claimPhrase: (capture: Capture) => `claiming ${theCapture(capture)}`,

  takeTheCaptureName: 'Take the capture',
  takeTheCaptureLesson:
    "Try the turned tile against both ends: the same tile, or a total of ten, twenty or thirty. A capture that you miss is your opponent's to claim.",
  takeTheCapture: ({
    better,
    other,
    points,
    tiles,
    otherPoints,
  }: Moves & { points: number; tiles: readonly string[]; otherPoints: number }) =>
    `${better} scores ${points}, with ${some(tiles)}; ${other} scores ${otherPoints || 'nothing'}`,
  captureOrBeClaimed: ({
    better,
    other,
    points,
    tiles,
    opponent,
  }: Moves & { points: number; tiles: readonly string[]; opponent: Person }) =>
    `${better} scores ${points}, with ${some(tiles)}; ${other} lets ${them(opponent)} claim that instead`,

  safeEndName: 'Leave little to take',
  safeEndLesson:
    'A pair is worth far more than a triplet. Put your tile over an end whose twin is still unseen, and leave open the ends that little can take.',
  smallerCapture: ({ better, other, tile, points, atMost }: Moves & { tile: string; points: number; atMost: number }) =>
    `after ${other}, an unseen ${tile} would capture ${points}; after ${better}, no unseen tile could capture${atMost > 0 ? ` more than ${atMost}` : ''}`,
  fewerCaptures: ({ better, other, unseen, many, few }: Moves & { unseen: number; many: number; few: number }) =>
    `after ${other}, ${many} of the ${counted(unseen, 'unseen tile')} could capture; after ${better}, only ${few}`,
});
