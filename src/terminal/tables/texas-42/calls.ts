import type { Seat } from '../../../core/game/game.ts';
import { capitalised } from '../../../core/util/text.ts';
import type { Choice } from '../../../games/shared/presenter.ts';
import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { DOUBLES, FOLLOW_ME } from '../../../games/texas-42/suits.ts';
import { declared, trumpsName } from '../../../games/texas-42/words.ts';
import { chosen, faint, strong } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { stacked, widthOf } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import { inDiamond } from './trick.ts';

type Call = Exclude<FortyTwoMove, { readonly kind: 'play' }>;

/** The calls or the declarations that are on offer; none in the play. */
export const callsIn = ({ slots }: Choice<FortyTwoMove>): Call[] => slots.flat().filter((move) => move.kind !== 'play');

const wordFor = (move: Call): string =>
  move.kind === 'pass'
    ? 'pass'
    : move.kind === 'bid'
      ? String(move.bid)
      : move.trumps === FOLLOW_ME
        ? 'none'
        : trumpsName(move.trumps);

export function callName(move: FortyTwoMove): string {
  if (move.kind === 'trump') return capitalised(declared(move.trumps));
  return move.kind === 'play' ? `Play ${move.tile.name}` : move.kind === 'pass' ? 'Pass' : `Bid ${move.bid}`;
}

/** A suit is its digit. A bid is typed as it is written: from the pass a digit is its tens, and after that its units. */
export function callForDigit(choice: Choice<FortyTwoMove>, digit: number): number | undefined {
  const calls = callsIn(choice);
  if (calls.length === 0) return undefined;
  if (calls[0].kind === 'trump')
    return calls.findIndex((call) => call.kind === 'trump' && call.trumps === digit && digit < DOUBLES);

  const tens = choice.move?.kind === 'bid' ? String(choice.move.bid).slice(0, -1) : null;
  const exact = tens === null ? -1 : calls.findIndex((call) => wordFor(call) === `${tens}${digit}`);
  return exact >= 0 ? exact : calls.findIndex((call) => wordFor(call).startsWith(String(digit)));
}

/** What each seat has called, and under that all that the viewer may. */
export function biddingPicture(
  { table, seat: viewer }: FortyTwoView,
  choice: Choice<FortyTwoMove>,
  columns: number,
): Picture {
  const before = (seat: Seat): Picture => {
    const call = table.calls.find((each) => each.seat === seat);
    return !call
      ? []
      : call.bid === null
        ? [faint('pass')]
        : [(seat === table.contract?.seat ? strong : faint)(`bid ${call.bid}`)];
  };
  const offers = callsIn(choice).map((call, slot) =>
    clickable(`slot:${slot}`, slot === choice.slot ? chosen(`▸${wordFor(call)}`) : ` ${wordFor(call)}`),
  );
  const roomy = offers.join(' ');
  return stacked([inDiamond(before, viewer ?? 0, 2, 39), [''], [widthOf(roomy) <= columns ? roomy : offers.join('')]]);
}
