import type { Seat } from '../../../core/game/game.ts';
import type { Card } from '../../../core/tiles/card.ts';
import { sum, times } from '../../../core/util/lists.ts';
import type { WarView } from '../../../games/war/index.ts';
import { inBattle, laysOnShow } from '../../../games/war/words.ts';
import type { Piece, Point } from '../drawing.ts';
import { BACK, cardFace } from '../shared/faces.ts';
import { PITCH } from '../shared/frame.ts';

/** The size of a tile that decides nothing: one laid face down, or one that tied. */
const SMALL = 0.6;
/** A tie, three tiles face down and one face up. */
export const SHOW_DOWN_WIDTH = (4 * SMALL + 1) * PITCH;

export interface BattleLine {
  readonly y: number;
  readonly width: number;
  /** Where its tiles come from. */
  readonly stack: Point;
  readonly isPeeking: boolean;
  /** The face-down tiles of a battle that is going on, when a replay shows them. */
  readonly secret: readonly Card[];
}

export const battleNumber = (view: WarView): number => Math.max(1, view.battlesFought + Number(inBattle(view)));

/** What one seat has laid in the battle on show. If there is no room for all its Show Downs, the last tiles are drawn. */
export function laidPieces(view: WarView, seat: Seat, line: BattleLine): Piece[] {
  const secret = [...line.secret];
  const faces = laysOnShow(view)[seat].flatMap(({ down, up }) => [
    ...(typeof down === 'number' ? times(down, () => secret.shift()) : down).map((card) =>
      card && line.isPeeking ? cardFace(card) : BACK,
    ),
    cardFace(up),
  ]);
  const last = faces.length - 1;
  const first = Math.max(0, last - Math.floor((line.width / PITCH - 1) / SMALL + 0.01));
  const scales = faces.slice(first).map((_, at) => (first + at === last ? 1 : SMALL));
  const left = (-sum(scales) * PITCH) / 2;
  const winner = inBattle(view) ? null : (view.lastBattle?.winner ?? null);
  return scales.map((scale, at) => ({
    id: `${battleNumber(view)} ${seat} ${first + at}`,
    face: faces[first + at],
    x: left + (sum(scales.slice(0, at)) + scale / 2) * PITCH,
    y: line.y,
    scale,
    from: line.stack,
    look: first + at === last && winner === seat ? 'lit' : undefined,
  }));
}
