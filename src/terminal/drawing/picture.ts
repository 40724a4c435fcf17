import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Language, Message } from '../../core/language/message.ts';
import { chunks, times } from '../../core/util/lists.ts';
import { clickable } from '../tty/targets.ts';
import type { Size } from '../tty/terminal.ts';
import { m } from './messages.en.ts';

/** Lines of text, which may hold colour codes. */
export type Picture = readonly string[];

export const spaces = (count: number): string => ' '.repeat(Math.max(0, count));

export const widthOf = (picture: Picture | string): number =>
  typeof picture === 'string'
    ? stringWidth(picture)
    : picture.reduce((widest, line) => Math.max(widest, stringWidth(line)), 0);

export const fitsIn = (picture: Picture, area: Size): boolean =>
  picture.length <= area.rows && widthOf(picture) <= area.columns;

export const padded = (line: string, width: number): string => line + spaces(width - widthOf(line));

const rightAligned = (line: string, width: number): string => spaces(width - widthOf(line)) + line;

export function centred(line: string, width: number, fill = ' '): string {
  const spare = Math.max(0, width - widthOf(line));
  return fill.repeat(Math.floor(spare / 2)) + line + fill.repeat(Math.ceil(spare / 2));
}

/** Breaks lines between words, but not between a capitalised word and one digit, as in the name "Bot 2". */
export function wrapped(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const glued = text.replace(/(?<=\p{Lu}\p{Ll}+) (?=\d(?![\d,.-]?\d))/gu, '\u00a0');
  return wrapAnsi(glued, width, { hard: true }).replaceAll('\u00a0', ' ').split('\n');
}

export const indented = (picture: Picture, by: number): string[] => picture.map((line) => line && spaces(by) + line);

/** Side by side, with their middles level. */
export function beside(pictures: readonly Picture[], gap = 0): string[] {
  const height = Math.max(0, ...pictures.map((picture) => picture.length));
  const blocks = pictures
    .filter((picture) => picture.length > 0)
    .map((picture) => {
      const widths = picture.map(widthOf);
      const width = Math.max(...widths);
      const top = Math.floor((height - picture.length) / 2);
      return times(height, (row) => (picture[row - top] ?? '') + spaces(width - (widths[row - top] ?? 0)));
    });
  return times(height, (row) => blocks.map((block) => block[row]).join(spaces(gap)));
}

/** Pictures of one width, side by side in as many rows as they need. */
export const inRows = (pictures: readonly Picture[], columns: number): string[] =>
  chunks(pictures, Math.floor(columns / widthOf(pictures[0] ?? [' ']))).flatMap((row) => beside(row));

/** One above another, with their middles in line. */
export function stacked(pictures: readonly Picture[]): string[] {
  const width = Math.max(0, ...pictures.map(widthOf));
  return pictures.flatMap((picture) => picture.map((line) => centred(padded(line, widthOf(picture)), width)));
}

/** Makes a click anywhere on a picture the same as pressing `key`, if there is one. */
export const withTarget = (key: string | undefined, picture: Picture): Picture =>
  key === undefined ? picture : picture.map((line) => clickable(key, line));

export interface Piece {
  readonly x: number;
  readonly y: number;
  readonly picture: Picture;
}

/** Pieces that do not overlap, cropped to their outline. */
export function collage(pieces: readonly Piece[]): string[] {
  const inOrder = pieces.toSorted((a, b) => a.x - b.x);
  const left = inOrder[0]?.x ?? 0;
  const top = Math.min(...pieces.map(({ y }) => y));
  const lines: string[] = [];
  const widths: number[] = [];
  for (const { x, y, picture } of inOrder) {
    for (const [index, line] of picture.entries()) {
      const row = y - top + index;
      const start = Math.max(x - left, widths[row] ?? 0);
      lines[row] = (lines[row] ?? '') + spaces(start - (widths[row] ?? 0)) + line;
      widths[row] = start + widthOf(line);
    }
  }
  return Array.from(lines, (line) => line ?? '');
}

/** Rows of cells in columns. The first `textColumns` are set to the left, and the rest, being numbers, to the right. */
export function tabulated(rows: readonly (readonly string[])[], textColumns: number): string[] {
  const widths = (rows[0] ?? []).map((_, column) => widthOf(rows.map((row) => row[column])));
  const set = (cell: string, column: number): string =>
    (column < textColumns ? padded : rightAligned)(cell, widths[column]);
  return rows.map((row) => row.map(set).join('  ').trimEnd());
}

export function progressBar(t: Language, done: number, total: number, things: Message): string {
  const width = 30;
  const full = Math.floor((width * done) / total);
  return `${'█'.repeat(full)}${'░'.repeat(width - full)} ${t(m.progress({ done, total, things }))}`;
}
