import type { ReactNode } from 'react';
import { figure } from '../../client/words/figure.ts';
import { m as words } from '../../client/words/table.en.ts';
import type { Game, Seat } from '../../core/game/game.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { HIGHEST_NUMBER } from '../../core/tiles/domino.ts';
import { range } from '../../core/util/lists.ts';
import { presenterFor } from '../../games/presenters.ts';
import { lacksIn } from '../../games/shared/lacks.ts';
import type { Renderer, TableProps } from '../tables/drawing.ts';
import { drawingOf } from '../tables/drawings.ts';
import { Icon } from '../widgets/Icon.tsx';
import { m } from './messages.en.ts';
import { TileRow } from './TileRow.tsx';
import './seats.css';

/** More tiles than this are shown as one, with their number. */
const MOST_BACKS = 7;
const LONGEST_LACKS = 18;

interface Props {
  readonly game: Game;
  readonly renderer: Renderer;
  readonly table: TableProps;
  /** What a live match adds to a seat: its clock, and whether its player is there. */
  statusOf?(seat: Seat): ReactNode;
}

/** One player: their name, their tiles, and what is known of them. */
export function SeatCard({ game, renderer, table, statusOf, seat }: Props & { readonly seat: Seat }): ReactNode {
  const { view, names, sides, faceUp } = table;
  const { t } = names;
  const { tiles, notes } = renderer.seatFacts(table, seat);
  const isOwn = seat === view.seat;
  const isPartner = !isOwn && sides.some((side) => side.includes(seat) && side.includes(view.seat ?? -1));
  const knocking = view as Parameters<typeof lacksIn>[1];
  const lacks = presenterFor(game).lacks && !faceUp ? lacksIn(t, knocking, seat, HIGHEST_NUMBER, LONGEST_LACKS) : '';
  const shown = isOwn || game.pureLuck ? undefined : faceUp?.find(({ owner }) => owner === seat)?.tiles;
  const known = [...notes, lacks].filter(Boolean);
  // A second line would move the board.
  const remarks = isPartner && known.length === 0 ? [t(words.partner)] : known;
  return (
    <div className="seat" data-seat={seat} data-turn={view.turn === seat}>
      <div className="seat-title">
        {isPartner && <Icon name="people" />}
        <b>{names.of(seat)}</b>
        {isPartner && known.length > 0 && <span className="unseen">{t(words.partner)}</span>}
        {view.turn === seat && <span className="unseen">{t(m.onTurn)}</span>}
        {sides.length > 2 && <span className="seat-score">{figure(t, view.scores[seat])}</span>}
      </div>
      {shown ? (
        <TileRow game={game} tiles={shown as readonly Domino[]} />
      ) : (
        !game.pureLuck &&
        !(isOwn && view.hand.length > 0) && (
          <div className="seat-tiles" role="img" aria-label={t(m.tileCount({ count: tiles }))}>
            {range(tiles > MOST_BACKS ? 1 : tiles).map((back) => (
              <i key={back} />
            ))}
            <span>{tiles}</span>
          </div>
        )
      )}
      <div className="seat-notes">
        {statusOf?.(seat)}
        {remarks.length > 0 && <span>{remarks.join(' · ')}</span>}
      </div>
    </div>
  );
}

/** The other players, as they sit from the viewer's chair. An onlooker stands behind the first seat. */
export function Seats(props: Props): ReactNode {
  const { seat: viewer, options } = props.table.view;
  const inTurn = range(options.players - 1).map((step) => ((viewer ?? 0) + step + 1) % options.players);
  const others = drawingOf(props.game).counterClockwise ? inTurn.toReversed() : inTurn;
  const atSide = Math.floor((others.length + 1) / 3);
  const groups = {
    left: others.slice(0, atSide),
    far: others.slice(atSide, others.length - atSide),
    right: others.slice(others.length - atSide),
  };
  return (
    <div className="seats" data-crowded={others.length > 3} data-lone={others.length === 1}>
      {Object.entries(groups).map(([side, seats]) => (
        <div key={side} className={`seats-${side}`}>
          {seats.map((seat) => (
            <SeatCard key={seat} {...props} seat={seat} />
          ))}
        </div>
      ))}
    </div>
  );
}
