import type { Seat } from '../../../core/game/game.ts';
import type { Language } from '../../../core/language/message.ts';
import type { Names } from '../../../core/match/names.ts';
import { otherHalf, shows } from '../../../core/tiles/domino.ts';
import { times } from '../../../core/util/lists.ts';
import { shortened } from '../../../core/util/width.ts';
import type { FortyTwoState, FortyTwoView, Played, Trick } from '../../../games/texas-42/state.ts';
import { SEATS, tricksOf } from '../../../games/texas-42/state.ts';
import { m } from '../../../games/texas-42/table.en.ts';
import { countMark } from '../../../games/texas-42/words.ts';
import type { Face } from '../../drawing/domino.ts';
import { chip, lying } from '../../drawing/domino.ts';
import type { Look } from '../../drawing/frame.ts';
import { faint } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { beside, centred, tabulated } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';
/** What lies before each seat, with the viewer's nearest, and play going clockwise. */
export function inDiamond(before: (seat: Seat) => Picture, viewer: Seat, rows: number, columns: number): Picture {
  const [near, left, far, right] = times(SEATS, (step) => before((viewer + step) % SEATS));
  const cell = (picture: Picture): Picture =>
    times(rows, (row) =>
      centred(picture[row - Math.floor((rows - picture.length) / 2)] ?? '', Math.floor(columns / 3)),
    );
  return beside([cell(left), [...cell(far), ...cell(near)], cell(right)]);
}

/** A tile of a trick, with the suit that it follows on the left. */
function playedTile(t: Language, table: FortyTwoState, trick: Trick, played: Played, face: Face): Picture {
  const isTaken = trick !== table.trick;
  const { tile } = played;
  const left = shows(tile, trick.suit) ? trick.suit : tile.high;
  const isBest = played === trick.winner;
  const above =
    [played === trick.plays[0] ? t(m.led) : '', countMark(tile, table.trumps)].filter(Boolean).join(' ') || undefined;
  const look: Look = {
    surface: isBest ? 'lit' : isTaken ? 'dull' : 'plain',
    above,
    below: isBest ? t(isTaken ? m.tookIt : m.winning) : undefined,
  };
  return lying(left, otherHalf(tile, left), face, look);
}

/** The trick in progress, or until the next is led, the one that has just been taken. */
export function trickPicture(t: Language, { table, seat: viewer }: FortyTwoView, { columns, rows }: Size): Picture {
  const trick = table.trick ?? table.lastTrick;
  const [face, height]: [Face, number] = rows >= 10 ? ['pips', 5] : [3, 3];
  const before = (seat: Seat): Picture => {
    const played = trick?.plays.find((each) => each.seat === seat);
    return trick && played ? playedTile(t, table, trick, played, face) : [];
  };
  return inDiamond(before, viewer ?? 0, height, Math.min(columns, face === 3 ? 39 : 51));
}

const inOneLine = ({ plays, winner }: Trick): string =>
  plays.map((played) => chip(played.tile.high, played.tile.low, 1, played === winner ? 'lit' : 'plain')).join('');

export const lastTrickPicture = (trick: Trick, names: Names): Picture => [
  faint(names.t(m.lastTrick({ name: shortened(names.of(trick.winner.seat), 9) }))),
  inOneLine(trick),
];

export function everyTrick({ table }: FortyTwoView, names: Names): Picture {
  const rows = tricksOf(table).map((trick) => [
    names.t(m.trickLedBy({ who: names.person(trick.plays[0].seat) })),
    inOneLine(trick),
    trick === table.trick
      ? ''
      : names.t(m.trickTakenBy({ who: names.person(trick.winner.seat), points: trick.points })),
  ]);
  return rows.length > 0 ? tabulated(rows, 3) : [faint(names.t(m.noTricks))];
}
