import type { Language } from '../../../core/language/message.ts';
import type { Names } from '../../../core/match/names.ts';
import { sum, times } from '../../../core/util/lists.ts';
import type { Branch, Layout } from '../../../games/chickenfoot/layout.ts';
import { layoutOf } from '../../../games/chickenfoot/layout.ts';
import type { FootState, FootView } from '../../../games/chickenfoot/state.ts';
import { m } from '../../../games/chickenfoot/words.en.ts';
import type { Face } from '../../drawing/domino.ts';
import { chip, lying, numeralsFor } from '../../drawing/domino.ts';
import { alarm, chosen, faint, strong } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { beside, fitsIn, indented, inRows, padded, widthOf, withTarget } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import type { Size } from '../../tty/terminal.ts';
import { inSight } from '../../widgets/list-cursor.ts';

/** Part of the tree, and the row at which it joins its parent. */
interface Limb {
  readonly lines: Picture;
  readonly joint: number;
  /** For each line, whether play is there: it has the end that is aimed at, or a toe that is missing. */
  readonly inPlay: readonly boolean[];
}

/** Ways to draw the tree, from the fullest to the smallest. */
interface Style {
  /** Whole tiles, or a line for each. */
  readonly tall: boolean;
  /** How many tiles are shown of a run between two doubles: its last. */
  readonly shown: number;
  /** Whether the open ends of one double share a row, as numbers alone. */
  readonly gathered: boolean;
}

const EVERY_TILE = Number.POSITIVE_INFINITY;

const STYLES: readonly Style[] = [
  ...[EVERY_TILE, 2].map((shown) => ({ tall: true, shown, gathered: false })),
  ...[EVERY_TILE, 3, 2, 1].map((shown) => ({ tall: false, shown, gathered: false })),
  ...[1, 0].map((shown) => ({ tall: false, shown, gathered: true })),
];

const isFork = ({ near, far }: Branch): boolean => near === far;

/** The tiles from this one up to an open end, or to a double. */
const runFrom = (branch: Branch): Branch[] =>
  isFork(branch) || branch.next.length === 0 ? [branch] : [branch, ...runFrom(branch.next[0])];

const lastOf = (branch: Branch): Branch => runFrom(branch).at(-1) ?? branch;

/** Joins limbs, one under another, to the right of a `head`. */
function forked(head: Picture, limbs: readonly Limb[]): Limb {
  const starts = limbs.map((_, index) => sum(limbs.slice(0, index).map(({ lines }) => lines.length)));
  const joints = limbs.map(({ joint }, index) => starts[index] + joint);
  const [first, last] = [joints[0], joints[joints.length - 1]];
  const joint = Math.floor((first + last) / 2);
  const stem = (row: number): string => {
    if (row < first || row > last) return ' ';
    if (first === last) return '─';
    const glyphs = row === first ? '┌┬' : row === last ? '└┴' : joints.includes(row) ? '├┼' : '│┤';
    return glyphs[Number(row === joint)];
  };
  const [top, width] = [joint - Math.floor(head.length / 2), widthOf(head)];
  return {
    joint,
    inPlay: limbs.flatMap(({ inPlay }) => inPlay),
    lines: limbs
      .flatMap(({ lines }) => lines)
      .map((line, row) => padded(head[row - top] ?? '', width) + stem(row) + line),
  };
}

class TreeDrawing {
  private readonly face: Face;
  /** The end that the move which is pointed at would cover. */
  private readonly aimed: Branch | undefined;

  constructor(
    private readonly t: Language,
    private readonly table: FootState,
    private readonly layout: Layout,
    private readonly style: Style,
    aim: number | null,
  ) {
    this.face = numeralsFor(table.options.set);
    this.aimed = layout.foot ? undefined : layout.ends.find(({ far }) => far === aim);
  }

  limb(start: Branch): Limb {
    const [run, last] = [runFrom(start), lastOf(start)];
    const { shown, tall } = this.style;
    const tiles = run.slice(Math.max(0, run.length - shown - Number(isFork(last))));
    const skipped = tiles.length < run.length && shown > 0 ? [[faint(`…${run.length - tiles.length}`)]] : [];
    const head = [...skipped, ...tiles.map((branch) => this.tile(branch))];
    if (isFork(last)) return forked(beside(head), this.toes(last));
    const lines = withTarget(`place:on ${last.far}`, beside([...head, [this.end(last)]]));
    return { joint: Number(tall), lines, inPlay: lines.map(() => last === this.aimed) };
  }

  private toes(fork: Branch): Limb[] {
    const { gathered, tall } = this.style;
    const isOpenEnd = (branch: Branch): boolean => gathered && !isFork(lastOf(branch));
    const open = fork.next.filter(isOpenEnd).map(lastOf);
    const ends = open.map((end) => clickable(`place:on ${end.far}`, this.end(end)));
    const needs = fork === this.layout.foot ? (this.table.foot?.needs ?? 0) : 0;
    const missing = times(gathered ? Math.min(needs, 1) : needs, () =>
      clickable(
        `place:on ${fork.far}`,
        alarm(` ${this.t((gathered ? m.toesMissing : m.toeMissing)({ number: fork.far }))}`),
      ),
    );
    const rows = gathered ? [[...ends, ...missing].join('')].filter(Boolean) : missing;
    const isInPlay = needs > 0 || open.some((end) => end === this.aimed);
    return [
      ...fork.next.filter((branch) => !isOpenEnd(branch)).map((branch) => this.limb(branch)),
      ...rows.map((line) => {
        const lines = tall ? ['', line, ''] : [line];
        return { joint: Number(tall), lines, inPlay: lines.map(() => isInPlay) };
      }),
    ];
  }

  private tile(branch: Branch): Picture {
    const surface = branch === this.layout.newest ? 'lit' : 'plain';
    return this.style.tall
      ? lying(branch.near, branch.far, this.face, { surface })
      : [chip(branch.near, branch.far, this.face, surface)];
  }

  private end(branch: Branch): string {
    if (branch === this.aimed) return ` ${chosen(`${branch.far}◂`)}`;
    return ` ${(this.layout.foot ? faint : strong)(String(branch.far))} `;
  }
}

/** The layout as a tree, as fully as `area` allows. `aim` is the number that a move would be played on. */
export function treePicture(t: Language, table: FootState, aim: number | null, area: Size): Picture {
  const layout = layoutOf(table);
  let lines: Picture = [];
  let inPlay: Limb['inPlay'] = [];
  for (const style of STYLES) {
    if (!style.gathered && layout.ends.length * (style.tall ? 3 : 1) > area.rows) continue;
    ({ lines, inPlay } = new TreeDrawing(t, table, layout, style, aim).limb(layout.engine));
    if (fitsIn(lines, area))
      return style.gathered ? [...lines, clickable('z', faint(t(m.treeGathered)))].slice(0, area.rows) : lines;
  }
  if (widthOf(lines) > area.columns) return [clickable('z', faint(t(m.treeHidden)))];

  const focus = Math.max(0, inPlay.indexOf(true));
  return [...inSight(lines, focus, area.rows - 1), clickable('z', faint(t(m.treeCutShort)))];
}

/** Every tile. A limb that would run off the page goes on below, from its double. */
export function wholeLayout({ table }: FootView, { t }: Names, columns: number): Picture {
  const layout = layoutOf(table);
  const { lines } = new TreeDrawing(t, table, layout, { tall: false, shown: EVERY_TILE, gathered: false }, null).limb(
    layout.engine,
  );
  if (widthOf(lines) <= columns) return lines;

  const face = numeralsFor(table.options.set);
  const listing = (fork: Branch): string[] => [
    strong(t(m.onDouble({ number: fork.far }))),
    ...fork.next.flatMap((toe) =>
      indented(
        inRows(
          runFrom(toe).map(({ near, far }) => [chip(near, far, face)]),
          columns - 2,
        ),
        2,
      ),
    ),
    ...fork.next.map(lastOf).filter(isFork).flatMap(listing),
  ];
  return [chip(table.engine.high, table.engine.low, face), ...listing(layout.engine)];
}
