import type { IBufferCell, Terminal } from '@xterm/headless';
import { range, runs, times } from '../src/core/util/lists.ts';

const CELL = { width: 10, height: 20 };
const PAPER = '#1c1f26';
const INK = '#dcdfe4';
const BASIC = '000 c33 5b7 cb4 47c b5b 4bb ccc 777 f55 5f8 ff6 69f f6f 6ff fff'.split(' ');

/** Borders are drawn as lines, so that they join up whatever font the reader has: left, right, up and down arms. */
const ARMS: Readonly<Record<string, string>> = {
  '─═': 'lr',
  '│║': 'ud',
  '┌╔': 'rd',
  '┐╗': 'ld',
  '└╚': 'ru',
  '┘╝': 'lu',
  '├╟': 'udr',
  '┤╢': 'udl',
  '┬╤': 'lrd',
  '┴╧': 'lru',
};
const REACH: Readonly<Record<string, string>> = { l: 'h-5', r: 'h5', u: 'v-10', d: 'v10' };

function paletteColour(index: number): string {
  if (index < 16) return `#${BASIC[index]}`;
  const cube = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6).map((level) => level && 55 + 40 * level);
  return `rgb(${index < 232 ? cube : range(3).map(() => 8 + 10 * (index - 232))})`;
}

interface Cell {
  readonly x: number;
  readonly glyph: string;
  readonly ink: string;
  readonly paper: string;
  readonly bold: boolean;
}

function readCell(cell: IBufferCell, column: number): Cell {
  const front = cell.isFgDefault() ? (cell.isDim() ? '#8b929e' : INK) : paletteColour(cell.getFgColor());
  const back = cell.isBgDefault() ? PAPER : paletteColour(cell.getBgColor());
  const [ink, paper] = cell.isInverse() ? [back, front] : [front, back];
  return { x: column * CELL.width, glyph: cell.getChars() || ' ', ink, paper, bold: Boolean(cell.isBold()) };
}

const armsOf = (glyph: string): string | undefined =>
  Object.entries(ARMS).find(([glyphs]) => glyphs.includes(glyph))?.[1];

function kindOf({ glyph }: Cell): 'pip' | 'thin' | 'thick' | 'text' {
  if (glyph === '●') return 'pip';
  if (!armsOf(glyph)) return 'text';
  return glyph >= '═' ? 'thick' : 'thin';
}

function drawRun(run: readonly Cell[], y: number): string {
  const [{ ink, bold }] = run;
  const middle = ({ x }: Cell): string => `M${x + CELL.width / 2} ${y + CELL.height / 2}`;
  const kind = kindOf(run[0]);
  if (kind === 'pip')
    return `<path d="${run.map((cell) => `${middle(cell)}h0`).join('')}" stroke="${ink}" stroke-width="11"/>`;
  if (kind === 'text') {
    const text = run.map(({ glyph }) => glyph.replace(/[&<>]/, (mark) => `&#${mark.charCodeAt(0)};`)).join('');
    return `<text x="${run[0].x}" y="${y + 15}" fill="${ink}"${bold ? ' font-weight="bold"' : ''}>${text}</text>`;
  }
  const path = run.flatMap((cell) => [...(armsOf(cell.glyph) ?? '')].map((arm) => middle(cell) + REACH[arm]));
  return `<path d="${path.join('')}" stroke="${ink}" stroke-width="${kind === 'thick' ? 3 : 1}"/>`;
}

/** What a screen shows, as a piece of SVG for each row. */
export interface Shot {
  readonly columns: number;
  readonly rows: readonly string[];
}

function drawRow(cells: readonly Cell[], y: number): string {
  const papers = runs(cells, (a, b) => a.paper === b.paper)
    .filter(([{ paper }]) => paper !== PAPER)
    .map(
      (run) =>
        `<rect x="${run[0].x}" y="${y}" width="${run.length * CELL.width}" height="${CELL.height}" fill="${run[0].paper}" shape-rendering="crispEdges"/>`,
    );
  const alike = (a: Cell, b: Cell): boolean =>
    b.x - a.x === CELL.width && a.ink === b.ink && a.bold === b.bold && kindOf(a) === kindOf(b);
  const marks = runs(
    cells.filter(({ glyph }) => glyph !== ' '),
    alike,
  ).map((run) => drawRun(run, y));
  return [...papers, ...marks].join('');
}

export function shotOf({ cols, rows, buffer }: Terminal): Shot {
  const cellsIn = (row: number): Cell[] =>
    range(cols).flatMap((column) => {
      const cell = buffer.active.getLine(row)?.getCell(column);
      return cell ? readCell(cell, column) : [];
    });
  return { columns: cols, rows: times(rows, (row) => drawRow(cellsIn(row), row * CELL.height)) };
}

/** Each different row is drawn once, and shown in the frames that have it. A viewer that cannot animate shows the `still`. */
function animated(shots: readonly Shot[], seconds: number, still: number): string[] {
  return [...new Set(shots.flatMap(({ rows }) => rows))].filter(Boolean).map((row) => {
    const shown = shots.map(({ rows }) => (rows.includes(row) ? 'inline' : 'none'));
    if (!shown.includes('none')) return row;
    const changes = range(shots.length).filter((frame) => shown[frame] !== shown[frame - 1]);
    const [values, keyTimes] = [
      changes.map((frame) => shown[frame]),
      changes.map((frame) => (frame / shots.length).toFixed(4)),
    ];
    const timing = `calcMode="discrete" dur="${(seconds * shots.length).toFixed(1)}s" repeatCount="indefinite"`;
    return `<g display="${shown[still]}"><animate attributeName="display" values="${values.join(';')}" keyTimes="${keyTimes.join(';')}" ${timing}/>${row}</g>`;
  });
}

/** One shot is a still picture. Several move, at so many `seconds` each. */
export function asSvg(shots: readonly Shot[], seconds = 1, still = 0): string {
  const [width, height] = [shots[0].columns * CELL.width, (shots[0].rows.length + 1) * CELL.height];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 -10 ${width} ${height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="16.6" stroke-linecap="round">`,
    `<rect y="-10" width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    ...animated(shots, seconds, still),
    '</svg>\n',
  ].join('\n');
}
