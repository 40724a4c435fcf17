import { figure } from '../../../client/words/figure.ts';
import type { Seat } from '../../../core/game/game.ts';
import type { Language } from '../../../core/language/message.ts';
import type { Names } from '../../../core/match/names.ts';
import { domino } from '../../../core/tiles/domino.ts';
import type { TrainId, TrainView } from '../../../games/mexican-train/state.ts';
import { carsOf, isMarked, roundTheTable, trainOf } from '../../../games/mexican-train/state.ts';
import { m } from '../../../games/mexican-train/words.en.ts';
import { chip, lying, numeralsFor } from '../../drawing/domino.ts';
import { alarm, chosen, faint, strong } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { beside, inRows, padded, spaces, widthOf, withTarget } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import type { Size } from '../../tty/terminal.ts';
import { nameTag } from '../shared/seats.ts';

const NAME_COLUMNS = 11;
const FIGURE_COLUMNS = 6;

const figures = (...cells: string[]): string =>
  cells.map((cell) => spaces(FIGURE_COLUMNS - widthOf(cell)) + cell).join('');

/** Whether the tiles are drawn whole or in one line, and whether a long train runs on over several rows. */
interface TrainStyle {
  readonly tall: boolean;
  readonly wraps: boolean;
}

/** A train, or else its last tiles, after a count of those that there is no space for. */
function carsPicture(
  t: Language,
  { table, options }: TrainView,
  id: TrainId,
  columns: number,
  style: TrainStyle,
): Picture {
  const face = numeralsFor(options.set);
  const cars = carsOf(trainOf(table, id)).map(([left, right]) => {
    const surface = domino(left, right) === table.newest ? 'lit' : 'plain';
    return style.tall ? lying(left, right, face, { surface }) : [chip(left, right, face, surface)];
  });
  if (cars.length === 0) return [faint(t(m.notStarted))];
  const width = widthOf(cars[0]);
  if (cars.length * width <= columns || style.wraps) return inRows(cars, columns);
  const shown = Math.floor((columns - 4) / width);
  return beside([[clickable('z', faint(`…${cars.length - shown}`.padEnd(4)))], ...cars.slice(-shown)]);
}

function trainRow(
  view: TrainView,
  names: Names,
  id: TrainId,
  aimed: boolean,
  columns: number,
  style: TrainStyle,
): Picture {
  const { table, handSizes, scores } = view;
  const { t } = names;
  const name = id === 'mexican' ? `  ${t(m.mexican)}` : nameTag(view, names, id, NAME_COLUMNS);
  const mark = isMarked(table, id) ? alarm('⚑ ') : '  ';
  const notes = [m.coverNote, m.aimNote, m.waitsNote].map((each) => ` ${t(each)}`);
  const [cover, here, waits] = notes;
  const note =
    table.openDouble === id ? alarm(cover) : aimed ? strong(here) : table.owed.includes(id) ? faint(waits) : '';
  const width = columns - NAME_COLUMNS - 2 - 3 * FIGURE_COLUMNS;
  const cars = beside([carsPicture(t, view, id, width - widthOf(notes), style), [note]]).map((line) =>
    padded(line, width),
  );
  const needs = (aimed ? chosen : strong)(String(trainOf(table, id).end));
  const right = id === 'mexican' ? figures(needs) : figures(needs, `▮${handSizes[id]}`, figure(t, scores[id]));
  const row = beside([[padded(name, NAME_COLUMNS) + mark], cars, [right]]);
  const lines = style.tall && row.length === 1 ? [spaces(columns), ...row, spaces(columns)] : row;
  return withTarget(`place:${id === 'mexican' ? id : `train ${id + 1}`}`, lines);
}

/** Every tile of every train. */
export function trainsLayout(view: TrainView, names: Names, columns: number): Picture {
  const face = numeralsFor(view.options.set);
  return roundTheTable(view, view.seat).flatMap((id) => [
    strong(id === 'mexican' ? names.t(m.mexican) : names.of(id)),
    ...inRows(
      carsOf(trainOf(view.table, id)).map(([left, right]) => [chip(left, right, face)]),
      columns,
    ),
  ]);
}

/** Every tile if there is room, and otherwise a row for each train. `aim` is the train that a move would go to. */
export function trainsPicture(
  view: TrainView,
  names: Names,
  aim: TrainId | null,
  nearest: Seat,
  { columns, rows }: Size,
): Picture {
  const { table, options } = view;
  const { t } = names;
  const headings = figures(t(m.needsHeading), t(m.tilesHeading), t(m.scoreHeading));
  const engine = `  ${t(m.engine)} ${chip(table.engine.high, table.engine.low, numeralsFor(options.set))}  ${t(m.boneyardSize({ tiles: table.boneyard }))}`;
  const legend = table.marks === 0 ? '' : faint(`   ${t(m.markLegend)}`);
  function drawn(style: TrainStyle): Picture {
    const trains = roundTheTable(view, nearest).map((id) => trainRow(view, names, id, id === aim, columns, style));
    // Trains that run on would look like one, without a gap between them.
    const gap = trains.some(({ length }) => length > (style.tall ? 3 : 1)) ? [''] : [];
    return [
      padded(engine + legend, columns - widthOf(headings)) + faint(headings),
      ...trains.flatMap((train) => [...gap, ...train]).slice(gap.length),
    ];
  }
  for (const tall of 3 * table.trains.length < rows ? [true, false] : [false]) {
    const whole = drawn({ tall, wraps: true });
    if (whole.length <= rows) return whole;
  }
  return drawn({ tall: false, wraps: false });
}
