import type { Seat } from '../../../core/game/game.ts';
import { type Domino, shows } from '../../../core/tiles/domino.ts';
import type { FortyTwoMove, FortyTwoView, Trick } from '../../../games/texas-42/state.ts';
import { SEATS } from '../../../games/texas-42/state.ts';
import { FOLLOW_ME, type Trumps } from '../../../games/texas-42/suits.ts';
import { m as labels } from '../../../games/texas-42/table.en.ts';
import { countMark } from '../../../games/texas-42/words.ts';
import type { Face, Label, Piece, Place, Point, TableProps } from '../drawing.ts';
import { dominoFace } from '../shared/faces.ts';
import { type Frame, NOTHING, type Part, TEXT_PX, under } from '../shared/frame.ts';
import { liftedMoves } from '../shared/moves.ts';
import { TRICK } from './layout.ts';

type Props = TableProps<FortyTwoView, FortyTwoMove>;

/** From the viewer's chair, clockwise. */
const CHAIRS: readonly Point[] = [
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
];

/** Where a seat's tile lies: the viewer's nearest, and their partner's opposite. */
export function inFrontOf(seat: Seat, viewer: Seat | null, middle: Frame): Point {
  const { x, y } = CHAIRS[(seat - (viewer ?? 0) + SEATS) % SEATS];
  return { x: x * (TRICK.width / 2 - 1), y: middle.y + y * (TRICK.height / 2 - 0.5) };
}

/** A tile with its suit first: trumps, or else the suit that was led. */
export const suitedFace = (tile: Domino, trumps: Trumps | null, trick: Trick | null = null): Face =>
  dominoFace(
    tile,
    [trumps ?? FOLLOW_ME, trick?.suit ?? FOLLOW_ME].find((suit) => shows(tile, suit)),
  );

/** The trick in progress, or until the next is led or a tile is lifted to lead it, the one that has just been taken. */
export function trickOnShow({ view: { table }, choice }: Props): Trick | null {
  return table.trick ?? (liftedMoves(choice).length > 0 ? null : table.lastTrick);
}

export function trickPart(props: Props, middle: Frame): Part {
  const { table, seat: viewer } = props.view;
  const { t } = props.names;
  const trick = trickOnShow(props);
  if (!trick) return NOTHING;
  const isTaken = trick !== table.trick;
  const plays = trick.plays.map((played) => ({
    ...played,
    at: inFrontOf(played.seat, viewer, middle),
    isBest: played.seat === trick.winner.seat,
  }));
  return {
    pieces: plays.map(
      ({ tile, at, isBest }): Piece => ({
        id: tile.name,
        face: suitedFace(tile, table.trumps, trick),
        ...at,
        turn: 270,
        look: isBest ? 'lit' : isTaken ? 'dim' : undefined,
      }),
    ),
    labels: plays.flatMap(({ tile, at, isBest }, order): Label[] => {
      const standing = isBest && (isTaken || plays.length > 1) ? t(isTaken ? labels.tookIt : labels.winning) : '';
      const text = [order === 0 ? t(labels.led) : '', standing, countMark(tile, table.trumps)]
        .filter(Boolean)
        .join(' · ');
      const by = (at.y < middle.y ? -1 : 1) * (0.5 + (TEXT_PX / 2 + 2) * middle.px);
      return text ? [{ ...under(at, by), text, look: isBest ? undefined : 'faint' }] : [];
    }),
  };
}

export const playPlaces = ({ view, choice }: Props, middle: Frame): Place<FortyTwoMove>[] =>
  liftedMoves(choice)
    .filter((move) => move.kind === 'play')
    .map((move) => ({
      move,
      ...inFrontOf(view.turn ?? 0, view.seat, middle),
      width: 2.2,
      height: 1.1,
      ghost: { face: suitedFace(move.tile, view.table.trumps, view.table.trick), turn: 270 },
    }));
