import { figure } from '../../../client/words/figure.ts';
import { sideName } from '../../../client/words/sides.ts';
import { m as words } from '../../../client/words/table.en.ts';
import type { Seat } from '../../../core/game/game.ts';
import type { RoundView } from '../../../core/game/rounds.ts';
import { LONGEST_NAME } from '../../../core/match/player-names.ts';
import { times } from '../../../core/util/lists.ts';
import { shortened } from '../../../core/util/width.ts';
import { backs } from '../../drawing/domino.ts';
import { faint, strong } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { beside, indented, padded, spaces, stacked, widthOf } from '../../drawing/picture.ts';
import type { TableProps } from '../drawing.ts';
import { faceDown, nameTag } from './seats.ts';

/** What a game has to say of its seats. */
export interface SeatNotes {
  /** Whether play goes counter-clockwise, with the next seat on the player's right. */
  readonly counterClockwise?: boolean;
  /** How many tiles lie face down before a seat: by default, those in its hand. */
  tiles?(seat: Seat): number;
  /** A few words about a seat, of at most this width. */
  detail?(seat: Seat, width: number): string;
  /** The columns for the viewer's own name, if there is more room for it than for those at the sides. */
  readonly ownColumns?: number;
  /** A note for the far right corner. */
  readonly corner?: string;
}

/** The players, as they sit from the viewer's chair. Those at the sides are `sideColumns` wide. */
export interface Seating {
  readonly far: Picture;
  readonly left: Picture;
  readonly right: Picture;
  /** The viewer's own seat. */
  readonly own: Picture;
  readonly sideColumns: number;
}

const SIDE_COLUMNS = { narrow: 11, wide: 24 };
const NARROWEST_FAR_SEAT = 34;
/** With this much room, face-down tiles are drawn whole. */
const ROOMY = { columns: 130, rows: 28 };

/** Draws one player at a time. */
class SeatCards {
  readonly inPairs: boolean;
  readonly isRoomy: boolean;

  constructor(
    private readonly props: TableProps<RoundView>,
    private readonly notes: SeatNotes,
  ) {
    this.inPairs = props.sides.length < props.view.options.players;
    this.isRoomy = props.area.rows >= ROOMY.rows && !props.faceUp;
  }

  /** The name, with the score of someone who plays alone. */
  title(seat: Seat, width: number): string {
    const { view, names } = this.props;
    const tag = this.tagOf(seat);
    const after = tag && `${this.inPairs ? faint(',') : ':'} ${tag}`;
    return nameTag(view, names, seat, width - widthOf(after)) + after;
  }

  nearest(seat: Seat, width: number): string[] {
    return [...this.heading(seat, width), ...indented([this.detailOf(seat, width - 2)].filter(Boolean), 2)];
  }

  atTheSide(seat: Seat, width: number): string[] {
    const tiles = (width > SIDE_COLUMNS.narrow && this.wholeTiles(seat, width - 2)) || [
      faceDown(this.props.names.t, this.tilesOf(seat), width - 2),
    ];
    return [...this.heading(seat, width), ...indented([...tiles, this.detailOf(seat, width - 2)], 2)];
  }

  /** A seat across the table: in one line, if it has the far side of a small table to itself. */
  opposite(seat: Seat, width: number, isAlone: boolean): string[] {
    const whole = this.wholeTiles(seat, width);
    const name = this.title(seat, Math.min(width, 26));
    if (whole) return stacked([[inALine(name, this.detailOf(seat, width - widthOf(name) - 2))], whole]);
    const tiles = faceDown(
      this.props.names.t,
      this.tilesOf(seat),
      isAlone ? Math.min(18, width - widthOf(name) - 2) : 9,
    );
    const start = isAlone ? inALine(name, tiles) : `  ${tiles}`;
    return [...(isAlone ? [] : [name]), inALine(start, this.detailOf(seat, width - widthOf(start) - 2))];
  }

  /** A score for each pair, the viewer's first. */
  pairScores(): string {
    const { view, names, sides } = this.props;
    const isOurs = (side: readonly Seat[]): number => Number(side.includes(view.seat ?? 0));
    return sides
      .toSorted((a, b) => isOurs(b) - isOurs(a))
      .map(
        (side) =>
          `${shortened(sideName(side, view.seat, names), 22)}: ${strong(figure(names.t, view.scores[side[0]]))}`,
      )
      .join('  ');
  }

  /** Where the name and the score do not fit in a line, they take two. */
  private heading(seat: Seat, width: number): string[] {
    const { view, names } = this.props;
    const whole = this.title(seat, 2 * LONGEST_NAME);
    return widthOf(whole) <= width
      ? [whole]
      : [nameTag(view, names, seat, width), ...indented([this.tagOf(seat)].filter(Boolean), 2)];
  }

  private tagOf(seat: Seat): string {
    const { view, names, sides } = this.props;
    if (!this.inPairs) return strong(figure(names.t, view.scores[seat]));
    return seat !== view.seat && sides.some((side) => side.includes(seat) && side.includes(view.seat ?? -1))
      ? faint(names.t(words.partner))
      : '';
  }

  private tilesOf(seat: Seat): number {
    return this.notes.tiles?.(seat) ?? this.props.view.handSizes[seat];
  }

  private wholeTiles(seat: Seat, width: number): Picture | null {
    const count = this.tilesOf(seat);
    return this.isRoomy && count > 0 && count * 3 <= width ? backs(count, width) : null;
  }

  private detailOf(seat: Seat, width: number): string {
    return faint(this.notes.detail?.(seat, width) ?? '');
  }
}

const inALine = (...parts: string[]): string => parts.filter(Boolean).join('  ');

/** The seats across the table, between its two far corners, or under them if there is no room between. */
function farSide(
  cards: SeatCards,
  across: readonly Seat[],
  [left, right]: readonly [string, string],
  columns: number,
): Picture {
  const margin = Math.max(widthOf(left), widthOf(right)) + 1;
  const between = across.length < 2 && columns - 2 * margin >= NARROWEST_FAR_SEAT;
  const width = Math.floor((columns - (between ? 2 * margin : 0)) / Math.max(1, across.length));
  const seats = beside(
    across.map((seat) => stacked([cards.opposite(seat, width, across.length === 1), [spaces(width)]]).slice(0, -1)),
  );
  const withCorners = (middle: string): string =>
    padded(padded(left, margin) + middle, columns - widthOf(right)) + right;
  if (between) return [withCorners(seats[0] ?? ''), ...indented(seats.slice(1), margin)];
  return [...(left || right ? [padded(left, columns - widthOf(right)) + right] : []), ...seats];
}

export function seatsRound(props: TableProps<RoundView>, notes: SeatNotes = {}): Seating {
  const { view, area, faceUp } = props;
  const { players } = view.options;
  const cards = new SeatCards(props, notes);
  const near = view.seat ?? 0;
  const others = times(players - 1, (step) => (near + step + 1) % players);
  if (notes.counterClockwise) others.reverse();

  const sideColumns = cards.isRoomy && area.columns >= ROOMY.columns ? SIDE_COLUMNS.wide : SIDE_COLUMNS.narrow;
  const column = (lines: readonly string[]): Picture => lines.map((line) => padded(line, sideColumns));
  const side = (seats: readonly Seat[]): Picture => column(seats.flatMap((seat) => cards.atTheSide(seat, sideColumns)));
  const aSide = players === 2 ? 0 : players < 7 ? 1 : 2;
  // With every tile face up, the hands need the whole of the near side.
  const scores = cards.inPairs ? cards.pairScores() : faceUp ? cards.title(near, 18) : '';
  return {
    far: farSide(cards, others.slice(aSide, others.length - aSide), [scores, faint(notes.corner ?? '')], area.columns),
    left: side(others.slice(0, aSide).reverse()),
    right: side(others.slice(others.length - aSide)),
    own: faceUp ? [] : column(cards.nearest(near, notes.ownColumns ?? sideColumns)),
    sideColumns,
  };
}
