import type { Narrator } from '../../client/words/narrator.ts';
import type { Game } from '../../core/game/game.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { times } from '../../core/util/lists.ts';
import { faint, strong } from '../drawing/palette.ts';
import type { Picture } from '../drawing/picture.ts';
import { indented, withTarget, wrapped } from '../drawing/picture.ts';
import type { Size } from '../tty/terminal.ts';
import { m } from './messages.en.ts';
import { Tracker } from './tracker.ts';

/** The window's columns, and what the panel then takes of them, with its rule. */
const WIDTHS = [
  [170, 48],
  [116, 34],
];
/** Only Match needs this many for its large tiles, and a game of luck has no use for a tracker. */
const COLUMNS_FOR_LUCK = 140;

export function panelColumns({ pureLuck }: Game, { columns }: Size): number {
  return pureLuck && columns < COLUMNS_FOR_LUCK ? 0 : (WIDTHS.find(([least]) => columns >= least)?.[1] ?? 0);
}

/** Beside the table in a large window: the unseen tiles, and under them the round's moves before `newsFrom`, where the news takes over. */
export function sidePanel(
  seen: Perspective,
  narrator: Narrator,
  { position, newsFrom, ended }: { readonly position: number; readonly newsFrom: number; readonly ended: boolean },
  area: Size,
): Picture {
  const columns = area.columns - 2;
  const tracker =
    seen.game.pureLuck || ended
      ? []
      : [...withTarget('i', new Tracker(seen, narrator.names, position).panel(columns)), ''];
  const rows = area.rows - tracker.length - 1;
  const start = Math.max(seen.roundStart(ended ? position - 1 : position), newsFrom - 2 * area.rows);
  const moves = narrator.between(start, newsFrom).flatMap(({ full }) => {
    const [first, ...rest] = wrapped(full, columns - 1);
    return [first, ...indented(rest, 1)];
  });
  const lines =
    rows > 1 && moves.length > 0
      ? [...tracker, strong(narrator.names.t(m.earlierMoves)), ...moves.slice(-rows)]
      : tracker;
  return times(area.rows, (row) => faint('│ ') + (lines[row] ?? ''));
}
