import type { Message } from '../../../core/language/message.ts';
import { callsIn } from '../../../games/texas-42/picking.ts';
import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { DOUBLES, isTrump, trumpsId } from '../../../games/texas-42/suits.ts';
import { m as labels } from '../../../games/texas-42/table.en.ts';
import { m as words } from '../../../games/texas-42/words.en.ts';
import type { Action, Label, Place, Scene, TableProps } from '../drawing.ts';
import { faceOf } from '../shared/faces.ts';
import { FINGER_PX, type Frame, offCentre, TEXT_PX, under } from '../shared/frame.ts';
import { shortNamed } from '../shared/names.ts';
import { m } from './messages.en.ts';

type Props = TableProps<FortyTwoView, FortyTwoMove>;

/** The middles of `count` cells, in even lines that fit across the frame, and the size of a cell. */
function grid(count: number, frame: Frame, wanted: { width: number; height: number }) {
  const lines = Math.ceil(count / Math.max(1, Math.floor(frame.width / wanted.width)));
  const abreast = Math.ceil(count / lines);
  const height = Math.min(wanted.height, frame.height / lines);
  return (index: number): { x: number; y: number; height: number } => {
    const line = Math.floor(index / abreast);
    const x = offCentre(index % abreast, Math.min(abreast, count - line * abreast)) * wanted.width;
    return { x, y: frame.y + offCentre(line, lines) * height, height };
  };
}

/** A place for each bid that is on offer, or for each number that may be trumps. */
export function callPlaces(
  { view, choice, names }: Props,
  frame: Frame,
): Pick<Scene<FortyTwoMove>, 'places' | 'labels'> {
  const { px } = frame;
  const calls = callsIn(choice);
  const bids = calls.filter((call) => call.kind === 'bid');
  const side = Math.max(FINGER_PX * px, Math.min(1.3, frame.width / 5));
  const bidCell = grid(
    bids.length,
    { ...frame, width: Math.min(frame.width, 7.5 * side) },
    { width: side, height: side },
  );
  const bidPlaces = bids.map((move, at) => {
    const { x, y, height } = bidCell(at);
    return { move, x, y, width: side - 6 * px, height: height - 6 * px };
  });

  const suits = calls.filter((call) => call.kind === 'trump').filter(({ trumps }) => trumps < DOUBLES);
  const suitCell = grid(suits.length, frame, { width: Math.min(2.2, frame.width / 4.01), height: 1 + 44 * px });
  const suitPlaces = suits.map((move, at): Place<typeof move> => {
    const { x, y } = suitCell(at);
    const count = view.hand.filter((tile) => isTrump(move.trumps, tile)).length;
    const ghost = { face: faceOf(move.trumps, move.trumps), turn: 270 };
    const mark = count > 0 ? names.t(m.held({ count })) : undefined;
    return { move, x, y: y - 4 * px, width: Math.min(2, frame.width / 4 - 6 * px), height: 1, ghost, mark };
  });

  return {
    places: [...bidPlaces, ...suitPlaces],
    labels: [
      ...bidPlaces.map(({ move, x, y }): Label => ({ x, y, text: String(move.bid), look: 'strong' })),
      ...suitPlaces.map((place) => ({
        ...under(place, Math.max(0.5, 20 * px) + (TEXT_PX / 2) * px),
        text: names.t(m.trumps({ trumps: trumpsId(place.move.trumps) })),
      })),
    ],
  };
}

/** A pass, and the declarations that are not a number. */
export const callActions = ({ choice, names: { t } }: Props): Action<FortyTwoMove>[] =>
  callsIn(choice).flatMap((move) => {
    if (move.kind === 'pass') return { move, label: t(labels.pass) };
    if (move.kind === 'bid' || move.trumps < DOUBLES) return [];
    return { move, label: t(m.trumps({ trumps: trumpsId(move.trumps) })) };
  });

export function biddingHeading({ view: { table }, choice, names }: Props): Message {
  const { contract } = table;
  if (callsIn(choice)[0]?.kind === 'trump') return m.nameTrumps;
  return contract ? words.highestBid({ who: shortNamed(names, contract.seat), bid: contract.bid }) : words.nobodyHasBid;
}
