import type { Seat } from '../../../core/game/game.ts';
import { chunks } from '../../../core/util/lists.ts';
import { capitalised } from '../../../core/util/text.ts';
import type { Choice } from '../../../games/shared/picking.ts';
import { callsIn, wordFor } from '../../../games/texas-42/picking.ts';
import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { declared } from '../../../games/texas-42/words.ts';
import { chosen, faint, strong } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { stacked, widthOf } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import { inDiamond } from './trick.ts';

export function callName(move: FortyTwoMove): string {
  if (move.kind === 'trump') return capitalised(declared(move.trumps));
  return move.kind === 'play' ? `Play ${move.tile.name}` : move.kind === 'pass' ? 'Pass' : `Bid ${move.bid}`;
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
  const oneLine = [offers.join(' '), offers.join('')].find((line) => widthOf(line) <= columns);
  const lines =
    oneLine === undefined ? chunks(offers, Math.ceil(offers.length / 2)).map((half) => half.join(' ')) : ['', oneLine];
  return stacked([inDiamond(before, viewer ?? 0, 2, 39), ...lines.map((line) => [line])]);
}
