import type { Seat } from '../../../core/game/game.ts';
import type { Language } from '../../../core/language/message.ts';
import { chunks } from '../../../core/util/lists.ts';
import type { Choice } from '../../../games/shared/picking.ts';
import { type Call, callsIn } from '../../../games/texas-42/picking.ts';
import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { trumpsId } from '../../../games/texas-42/suits.ts';
import { m } from '../../../games/texas-42/table.en.ts';
import { chosen, faint, strong } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { stacked, widthOf } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import { inDiamond } from './trick.ts';

export function callName(t: Language, move: FortyTwoMove): string {
  if (move.kind === 'trump') return t(m.declare({ trumps: trumpsId(move.trumps) }));
  if (move.kind === 'play') return t(m.play({ tile: move.tile.name }));
  return t(move.kind === 'pass' ? m.pass : m.bid({ bid: move.bid }));
}

function offerName(t: Language, call: Call): string {
  if (call.kind === 'bid') return String(call.bid);
  return t(call.kind === 'pass' ? m.offerPass : m.offerTrumps({ trumps: trumpsId(call.trumps) }));
}

/** What each seat has called, and under that all that the viewer may. */
export function biddingPicture(
  t: Language,
  { table, seat: viewer }: FortyTwoView,
  choice: Choice<FortyTwoMove>,
  columns: number,
): Picture {
  const before = (seat: Seat): Picture => {
    const call = table.calls.find((each) => each.seat === seat);
    return !call
      ? []
      : call.bid === null
        ? [faint(t(m.calledPass))]
        : [(seat === table.contract?.seat ? strong : faint)(t(m.calledBid({ bid: call.bid })))];
  };
  const offers = callsIn(choice).map((call, slot) =>
    clickable(`slot:${slot}`, slot === choice.slot ? chosen(`▸${offerName(t, call)}`) : ` ${offerName(t, call)}`),
  );
  const oneLine = [offers.join(' '), offers.join('')].find((line) => widthOf(line) <= columns);
  const lines =
    oneLine === undefined ? chunks(offers, Math.ceil(offers.length / 2)).map((half) => half.join(' ')) : ['', oneLine];
  return stacked([inDiamond(before, viewer ?? 0, 2, 39), ...lines.map((line) => [line])]);
}
