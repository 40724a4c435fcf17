import type { Choice, Picker } from '../shared/picking.ts';
import { slotsFor } from '../shared/picking.ts';
import type { FortyTwoMove, FortyTwoView } from './state.ts';
import { bySuit, DOUBLES } from './suits.ts';
import { m } from './words.en.ts';

export type Call = Exclude<FortyTwoMove, { readonly kind: 'play' }>;

/** The calls or the declarations that are on offer; none in the play. */
export const callsIn = ({ slots }: Choice<FortyTwoMove>): Call[] => slots.flat().filter((move) => move.kind !== 'play');

const digitsOf = (call: Call): string => (call.kind === 'bid' ? String(call.bid) : '');

/** A suit is its digit. A bid is typed as it is written: from the pass a digit is its tens, and after that its units. */
function callForDigit(choice: Choice<FortyTwoMove>, digit: number): number | undefined {
  const calls = callsIn(choice);
  if (calls.length === 0) return undefined;
  if (calls[0].kind === 'trump')
    return calls.findIndex((call) => call.kind === 'trump' && call.trumps === digit && digit < DOUBLES);

  const tens = choice.move?.kind === 'bid' ? String(choice.move.bid).slice(0, -1) : null;
  const exact = tens === null ? -1 : calls.findIndex((call) => digitsOf(call) === `${tens}${digit}`);
  return exact >= 0 ? exact : calls.findIndex((call) => digitsOf(call).startsWith(String(digit)));
}

export const fortyTwoPicker: Picker<FortyTwoView, FortyTwoMove> = {
  slots: ({ table: { trumps }, hand }, legal) =>
    trumps === null ? legal.map((move) => [move]) : slotsFor(bySuit(hand, trumps).flat(), legal),
  pickingTip(choice) {
    const [call] = callsIn(choice);
    return call && (call.kind === 'trump' ? ['←→ 0-6', m.trumpsKeys] : ['←→ 0-9', m.bidKeys]);
  },
  slotForDigit: callForDigit,
};
