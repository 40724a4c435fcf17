import type { Choice, Picker } from '../shared/picking.ts';
import { slotsFor } from '../shared/picking.ts';
import type { FortyTwoMove, FortyTwoView } from './state.ts';
import { bySuit, DOUBLES, FOLLOW_ME } from './suits.ts';
import { trumpsName } from './words.ts';

export type Call = Exclude<FortyTwoMove, { readonly kind: 'play' }>;

/** The calls or the declarations that are on offer; none in the play. */
export const callsIn = ({ slots }: Choice<FortyTwoMove>): Call[] => slots.flat().filter((move) => move.kind !== 'play');

export const wordFor = (move: Call): string =>
  move.kind === 'pass'
    ? 'pass'
    : move.kind === 'bid'
      ? String(move.bid)
      : move.trumps === FOLLOW_ME
        ? 'none'
        : trumpsName(move.trumps);

/** A suit is its digit. A bid is typed as it is written: from the pass a digit is its tens, and after that its units. */
function callForDigit(choice: Choice<FortyTwoMove>, digit: number): number | undefined {
  const calls = callsIn(choice);
  if (calls.length === 0) return undefined;
  if (calls[0].kind === 'trump')
    return calls.findIndex((call) => call.kind === 'trump' && call.trumps === digit && digit < DOUBLES);

  const tens = choice.move?.kind === 'bid' ? String(choice.move.bid).slice(0, -1) : null;
  const exact = tens === null ? -1 : calls.findIndex((call) => wordFor(call) === `${tens}${digit}`);
  return exact >= 0 ? exact : calls.findIndex((call) => wordFor(call).startsWith(String(digit)));
}

export const fortyTwoPicker: Picker<FortyTwoView, FortyTwoMove> = {
  slots: ({ table: { trumps }, hand }, legal) =>
    trumps === null ? legal.map((move) => [move]) : slotsFor(bySuit(hand, trumps).flat(), legal),
  pickingTip(choice) {
    const [call] = callsIn(choice);
    return call && (call.kind === 'trump' ? ['←→ 0-6', 'trumps'] : ['←→ 0-9', 'bid']);
  },
  slotForDigit: callForDigit,
};
