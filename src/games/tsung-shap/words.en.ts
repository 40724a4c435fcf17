import type { End } from '../../core/game/notation.ts';
import { agree, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { grouped } from '../../core/util/text.ts';

type Kind = 'pair' | 'triplet';
/** `end` is null where the row is so short that there is only one way. */
export type Capture = { kind: Kind; end: End | 'ends' | null };
type Captured = { who: Person; tile: string; taken: readonly string[]; points: number };

export const m = messages('tsung-shap.words', {
  opening: ({ round, tiles, who }: { round: number; tiles: number; who: Person }) =>
    `${round > 1 ? `Round ${round}. ` : ''}Each has a stack of ${tiles}. ${who.name} ${agree(who, 'start', 'starts')}.`,

  /** These five are deeds, which follow a player's name. */
  capturedBriefly: ({ kind, points }: { kind: Kind | 'claim'; points: number }) => `${kind} +${points}`,
  claimed: ({ kind, tile, taken, points }: Captured & { kind: Kind }) =>
    `claimed the missed ${kind}, ${tile} with ${listed(taken)}, for ${points}`,
  paired: ({ tile, points }: Captured) => `paired ${tile} for ${points}`,
  swept: ({ tile, taken, points }: Captured) => `swept ${listed(taken)} with ${tile} for ${points}`,
  took: ({ tile, taken, points }: Captured) => `took ${listed(taken)} with ${tile} for ${points}`,

  row: ({ row }: { row: readonly string[] }) => `Row, left to right: ${row.join(', ') || 'empty'}.`,
  scores: ({ players }: { players: readonly { who: Person; score: number; faceDown: number }[] }) =>
    `Scores: ${players.map(({ who, score, faceDown }) => `${who.name} ${grouped(score)} (${faceDown} face down)`).join(', ')}.`,
  turnedUp: ({ tile }: { tile: string }) => `Turned up: ${tile}.`,

  capturedInRound: ({ who, captures, points }: { who: Person; captures: readonly number[]; points: number }) =>
    `${who.name} captured ${captures.length > 1 ? `${captures.join('+')} = ` : ''}${points || 'nothing'}.`,
  roundOver: 'A stack is used up, which ends the round. The row scores nothing.',

  coachWaiting: 'Pair an end tile with its twin, or make 10, 20 or 30 with two from the row.',
  coachClaim: 'That discard could have captured. Claim it, and then take your usual turn.',
  coachPair: 'The ▲ tile is the twin of yours. A pair scores ten for each pip of both.',
  coachTriplet: 'Your tile and the ▲ tiles total 10, 20 or 30. Clear the row for 40 more.',
  coachTileCaptures: 'This tile can capture: pick that with ↓. If not, your opponent may claim it.',
  coachCanClaim: 'That discard could have captured. Pick the claim with ↓.',
  coachDiscard: 'Your tile has no twin at an end, and makes no ten with two, so discard it.',

  claim: ({ kind, end }: Capture) => `Claim ${kind}${end ? ` ${end === 'ends' ? 'both ends' : end}` : ''}`,
  pairSum: ({ pips, points }: { pips: number; points: number }) => `${pips} pips x 10 = ${points}`,
  sweepSum: ({ sum, bonus }: { sum: string; bonus: number }) => `${sum}, +${bonus} sweep`,
  faceDown: ({ tiles }: { tiles: number }) => `${tiles} face down`,
});
