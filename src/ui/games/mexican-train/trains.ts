import type { TrainId, TrainView } from '../../../games/mexican-train/state.ts';
import { carsOf, isMarked, trainIds, trainOf } from '../../../games/mexican-train/state.ts';
import { domino } from '../../../tiles/domino.ts';
import { grouped } from '../../../util/text.ts';
import { chip, lying, numeralsFor } from '../../art/domino.ts';
import { alarm, chosen, faint, strong } from '../../art/palette.ts';
import type { Picture } from '../../art/picture.ts';
import { beside, padded, spaces, widthOf, withTarget } from '../../art/picture.ts';
import { nameTag } from '../../parts/seats.ts';
import type { Names } from '../../text/names.ts';

const NAME_COLUMNS = 11;
const FIGURE_COLUMNS = 6;
const NOTE_COLUMNS = 7;

const figures = (...cells: string[]): string =>
  cells.map((cell) => spaces(FIGURE_COLUMNS - widthOf(cell)) + cell).join('');

/** The last tiles of a train, after a count of those that there is no space for. */
function carsPicture({ table, options }: TrainView, id: TrainId, columns: number, tall: boolean): Picture {
  const face = numeralsFor(options.set);
  const cars = carsOf(trainOf(table, id)).map(([left, right]) => {
    const surface = domino(left, right) === table.newest ? 'lit' : 'plain';
    return tall ? lying(left, right, face, { surface }) : [chip(left, right, face, surface)];
  });
  if (cars.length === 0) return [faint('not started')];
  const width = widthOf(cars[0]);
  if (cars.length * width <= columns) return beside(cars);
  const shown = Math.floor((columns - 4) / width);
  return beside([[faint(`…${cars.length - shown}`.padEnd(4))], ...cars.slice(-shown)]);
}

function trainRow(view: TrainView, names: Names, id: TrainId, aimed: boolean, columns: number, tall: boolean): Picture {
  const { table, handSizes, scores } = view;
  const name = id === 'mexican' ? '  Mexican' : nameTag(view, names, id, NAME_COLUMNS);
  const mark = isMarked(table, id) ? alarm('⚑ ') : '  ';
  const note = table.openDouble === id ? alarm(' cover!') : aimed ? strong(' ◂ here') : '';
  const width = columns - NAME_COLUMNS - 2 - 3 * FIGURE_COLUMNS;
  const cars = beside([carsPicture(view, id, width - NOTE_COLUMNS, tall), [note]]).map((line) => padded(line, width));
  const needs = (aimed ? chosen : strong)(String(trainOf(table, id).end));
  const right = id === 'mexican' ? figures(needs) : figures(needs, String(handSizes[id]), grouped(scores[id]));
  const row = beside([[padded(name, NAME_COLUMNS) + mark], cars, [right]]);
  const lines = tall && row.length === 1 ? [spaces(columns), ...row, spaces(columns)] : row;
  return withTarget(`place:${id === 'mexican' ? id : `train ${id + 1}`}`, lines);
}

/** A row for each train, of whole tiles if they are `tall`. `aim` is the train that a move would go to. */
export function trainsPicture(
  view: TrainView,
  names: Names,
  aim: TrainId | null,
  columns: number,
  tall: boolean,
): Picture {
  const { table, options } = view;
  const headings = figures('needs', 'tiles', 'score');
  const engine = `  Engine ${chip(table.engine.high, table.engine.low, numeralsFor(options.set))}  boneyard ${table.boneyard}`;
  const legend = table.marks === 0 ? '' : faint('   ⚑ anyone may play there');
  return [
    padded(engine + legend, columns - headings.length) + faint(headings),
    ...trainIds(table).flatMap((id) => trainRow(view, names, id, id === aim, columns, tall)),
  ];
}
