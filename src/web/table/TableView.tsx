import type { ReactNode } from 'react';
import { useLayoutEffect, useRef, useState } from 'react';
import { NO_CHOICE } from '../../client/play/choice.ts';
import type { Pile, Seat } from '../../core/game/game.ts';
import { sidesOf } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { presenterFor, tempoOf } from '../../games/presenters.ts';
import type { Choice } from '../../games/shared/picking.ts';
import type { Placing } from '../board/Board.tsx';
import { Board } from '../board/Board.tsx';
import { useSize } from '../board/use-size.ts';
import { useLanguage } from '../language.ts';
import type { Point, Renderer, Size, TableProps } from '../tables/drawing.ts';
import { drawingOf } from '../tables/drawings.ts';
import type { Lifting } from './Hand.tsx';
import { Hand } from './Hand.tsx';
import { SeatCard, Seats } from './Seats.tsx';
import { tableStyle } from './style.ts';
import '../theme.css';
import './table-view.css';

/** One moment of a match, as one seat sees it. */
export interface Moment {
  readonly seen: Perspective;
  readonly position: number;
  /** Whether to show the round that ended at this position, with its hands turned up, and not the next deal. */
  readonly ended?: boolean;
  readonly choice?: Choice;
  /** Whether to mark what each move would score. By default they are. */
  readonly marks?: boolean;
  /** Only a replay has this: the tiles that are hidden in a position. */
  faceUp?(position: number): readonly Pile[];
}

interface Props extends Moment {
  readonly renderer?: Renderer;
  /** For a picture in a page that scrolls: the board takes no gestures, and the seats are left out. */
  readonly isPicture?: boolean;
  /** Above the seats. */
  readonly heading?: ReactNode;
  /** Between the board and the hand. */
  readonly children?: ReactNode;
  /** Over the board. */
  readonly cover?: ReactNode;
  /** Beside the viewer's own seat. */
  readonly tools?: ReactNode;
  /** Stands in for the viewer's own seat, which it is handed. */
  ownRow?(seat: ReactNode): ReactNode;
  readonly placing?: Placing;
  readonly lifting?: Lifting;
  statusOf?(seat: Seat): ReactNode;
}

export function tableAt(
  { seen, position, ended, choice = NO_CHOICE, marks = true, faceUp }: Moment,
  t: Language,
): TableProps {
  const ending = ended ? seen.ending(position) : null;
  const shown = tempoOf(seen.game).drawnAt(seen, position);
  const view = ending?.view ?? seen.view(shown);
  return {
    ...{ view, choice, marks },
    names: new Names(seen.seats, tableStyle(t)),
    sides: sidesOf(seen.game, seen.options),
    previous: shown > 0 && seen.view(shown - 1).round === view.round ? seen.steps[shown - 1].move : null,
    faceUp: ending?.hands.map((tiles, owner) => ({ owner, tiles })) ?? faceUp?.(shown) ?? null,
  };
}

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The room by which a layout chooses its shape. It keeps its height while a hand grows or buttons come, so that laid tiles stay put. */
function useSteadyRoom(room: Size | null, whole: Size | null): Size | null {
  const steady = useRef({ room, whole });
  const { current } = steady;
  if (
    whole !== current.whole ||
    room?.width !== current.room?.width ||
    (room?.height ?? 0) > 1.25 * (current.room?.height ?? 0)
  )
    steady.current = { room, whole };
  return steady.current.room;
}

/** The seats, the board and the hand. It fills its parent, which must have a height. */
export function TableView(props: Props): ReactNode {
  const { seen, position, isPicture = false, placing, lifting, statusOf } = props;
  const { game } = seen;
  const t = useLanguage();
  const [ownRenderer] = useState(() => drawingOf(game).newRenderer());
  const { renderer = ownRenderer } = props;
  const [frame, middle] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [whole, room] = [useSize(frame), useSize(middle)];
  const steadyRoom = useSteadyRoom(room, whole);
  const table = tableAt(props, t);
  const { view, names, choice } = table;
  const hand = renderer.hand(table);
  const seats = { game, renderer, table, statusOf };
  const ownSeat = <SeatCard {...seats} seat={view.seat ?? 0} />;

  // A tile has left the hand by the time that it is on the board, so where it stood is noted beforehand.
  const held = useRef(new Map<string, Point>());
  useLayoutEffect(() => {
    const tiles = frame.current?.querySelectorAll<HTMLElement>('[data-tile]') ?? [];
    held.current = new Map([...tiles].map((tile) => [tile.dataset.tile ?? '', centreOf(tile)]));
  });
  function originOf(id: string): Point | null {
    const seat = table.previous && frame.current?.querySelector(`[data-seat="${seen.steps[position - 1].seat}"]`);
    return seat ? (held.current.get(id) ?? centreOf(seat)) : null;
  }

  return (
    <div ref={frame} className="table-frame felt">
      <div className="table-view" data-picture={isPicture}>
        <div className="table-heading">{props.heading}</div>
        {!isPicture && <Seats {...seats} />}
        <div ref={middle} className="table-middle">
          {room && steadyRoom && (
            <Board
              key={view.round}
              scene={renderer.scene(table, renderer.fillsItsRoom ? room : steadyRoom)}
              description={presenterFor(game).describe(view, new Names(seen.seats, { t })).join(' ') || t(game.name)}
              isFixed={isPicture}
              {...{ room, t, placing, originOf }}
            />
          )}
          {props.cover}
        </div>
        <div className="table-facts">
          {renderer.tableFacts(table).map((fact) => (
            <span key={fact}>{fact}</span>
          ))}
          {renderer.pegBoard?.(table)}
        </div>
        <div className="table-near">
          {props.children}
          {!isPicture && (
            <div className="own-seat">
              {props.ownRow?.(ownSeat) ?? ownSeat}
              {props.tools}
            </div>
          )}
          {whole && (hand.length > 0 || (!game.pureLuck && !isPicture && view.seat !== null)) && (
            <Hand tiles={hand} table={whole} {...{ choice, names, lifting }} />
          )}
        </div>
      </div>
    </div>
  );
}
