import { faint } from '../drawing/palette.ts';
import { type Picture, wrapped } from '../drawing/picture.ts';
import type { Item } from '../narration/narrator.ts';
import type { Size } from '../terminal/terminal.ts';

const MORE = '… l shows the whole round';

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

export interface Messages {
  readonly news: readonly Item[];
  /** Lines that must be seen: a hint, a warning, the winner. */
  readonly notices: readonly string[];
  /** Gives way to everything else. */
  readonly coach?: string;
}

/** The lines under the table. */
export function messageLines({ news, notices, coach }: Messages, area: Size): Picture {
  const urgent = notices.flatMap((notice) => wrapped(notice, area.columns)).slice(0, area.rows);
  const rows = area.rows - urgent.length;
  const tip = coach && urgent.length === 0 ? [coach] : [];
  const told = newsLines(news, { ...area, rows: rows - tip.length });
  if (told.length + tip.length <= rows) return [...told, ...tip, ...urgent];

  const crowded = newsLines(news, { ...area, rows });
  if (crowded.length <= rows) return [...crowded, ...urgent];
  return [...(rows > 1 ? [faint(MORE), ...crowded.slice(1 - rows)] : []), ...urgent];
}
