import type { Item } from '../../client/words/narrator.ts';
import type { Language } from '../../core/language/message.ts';
import { sum } from '../../core/util/lists.ts';
import { shortened } from '../../core/util/width.ts';
import { faint } from '../drawing/palette.ts';
import { type Picture, wrapped } from '../drawing/picture.ts';
import type { Size } from '../tty/terminal.ts';
import { m } from './messages.en.ts';

const MOST_NEWS_KEPT = 2;

/** Tells the news as fully as the rows allow. What the viewer did themselves is the first thing to go. */
function newsLines(news: readonly Item[], { columns, rows }: Size): Picture {
  const fresh = news.filter(({ known }, index) => !known || index === news.length - 1);
  const oneEach = (items: readonly Item[]): Picture => items.flatMap(({ full }) => wrapped(full, columns));
  const runOn = (texts: readonly string[]): Picture => wrapped(texts.join(' '), columns);
  const tellings = [
    () => oneEach(news),
    () => runOn(news.map(({ full }) => full)),
    () => oneEach(fresh),
    () => runOn(fresh.map(({ full }) => full)),
  ];
  for (const tell of tellings) {
    const lines = tell();
    if (lines.length <= rows) return lines;
  }
  return runOn(fresh.map(({ brief }) => brief));
}

/** As many of the last moves as fit whole. */
function latestMoves(news: readonly Item[], { columns, rows }: Size): Picture {
  let fitting: Picture = [];
  for (let count = 1; count <= news.length; count++) {
    const briefs = news.slice(-count).map(({ brief }) => brief);
    const lines = wrapped(briefs.join(' '), columns);
    if (lines.length > rows) break;
    fitting = lines;
  }
  return fitting;
}

export interface Messages {
  readonly news: readonly Item[];
  /** Lines that must be seen: a hint, a warning, the winner. */
  readonly notices: readonly string[];
  /** Gives way to everything else. */
  readonly coach?: string;
}

/** How many more rows than `area` has it takes to show the notices whole, with the latest moves. */
export function rowsLacking({ news, notices }: Messages, { columns, rows }: Size): number {
  const noticeRows = notices.flatMap((notice) => wrapped(notice, columns)).length;
  if (noticeRows < rows) return 0;
  const newsRows = news.length === 0 ? 0 : Math.min(newsLines(news, { columns, rows: 0 }).length, MOST_NEWS_KEPT);
  return noticeRows + newsRows - rows;
}

/** Where they do not fit, the longest is cut short first, so that a long hint pushes no warning out. */
function noticeLines(notices: readonly string[], { columns, rows }: Size): Picture {
  const all = notices.map((notice) => wrapped(notice, columns));
  const lengths = all.map(({ length }) => length);
  while (sum(lengths) > rows && Math.max(...lengths) > 1) lengths[lengths.indexOf(Math.max(...lengths))]--;
  const cut = (lines: Picture, length: number): Picture => [
    ...lines.slice(0, length - 1),
    shortened(lines.slice(length - 1).join(' '), columns),
  ];
  return all
    .flatMap((lines, index) => (lines.length > lengths[index] ? cut(lines, lengths[index]) : lines))
    .slice(0, rows);
}

/** The lines under the table. With `keepsLastMove`, that has one of them, unless each has a notice of its own. */
export function messageLines(
  t: Language,
  { news, notices, coach }: Messages,
  area: Size,
  keepsLastMove: boolean,
): Picture {
  const last = news.at(-1);
  const isKept = keepsLastMove && last !== undefined && notices.length < area.rows;
  const urgent = noticeLines(notices, { ...area, rows: area.rows - Number(isKept) });
  const rows = area.rows - urgent.length;
  const tip = coach && urgent.length === 0 ? [coach] : [];
  const told = newsLines(news, { ...area, rows: rows - tip.length });
  if (told.length + tip.length <= rows) return [...told, ...tip, ...urgent];

  const crowded = newsLines(news, { ...area, rows });
  if (crowded.length <= rows) return [...crowded, ...urgent];
  const latest = latestMoves(news, { ...area, rows: rows - 1 });
  if (latest.length > 0) return [faint(t(m.moreNews)), ...latest, ...urgent];
  return [...(last && rows > 0 ? [shortened(last.brief, area.columns)] : []), ...urgent];
}
