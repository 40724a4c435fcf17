import stringWidth from './string-width.ts';

interface Operation {
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly transformers: readonly ((line: string, index: number) => string)[];
}

/**
 * Ink's frame, made by setting its texts side by side. Ink's own way makes an object of every cell, which is needed only
 * where texts overlap or are clipped; for such a frame, this returns null.
 */
export function spliced(operations: readonly Operation[], height: number): { output: string; height: number } | null {
  if (operations.some(({ type }) => type !== 'write')) return null;
  const rows = Array.from({ length: height }, () => ({ text: '', x: 0, last: '' }));
  for (const { x, y, text, transformers } of operations.toSorted((a, b) => a.x - b.x)) {
    for (const [index, line] of text.split('\n').entries()) {
      const row = rows[y + index];
      if (!row || line === '') continue;
      const gap = x - row.x - stringWidth(row.last);
      if (gap < 0) return null;
      [row.x, row.last] = [x, transformers.reduce((each, transform) => transform(each, index), line)];
      row.text += ' '.repeat(gap) + row.last;
    }
  }
  return { output: rows.map(({ text }) => text.trimEnd()).join('\n'), height };
}
