import { createScanner } from 'jsonc-parser';

/** Keys and list indices, from the top of a record down. */
export type Path = readonly (string | number)[];

export interface Comment {
  readonly text: string;
  readonly path: Path;
  /** On the lines before that value, on its own line after it, or as the last thing inside it. */
  readonly place: 'before' | 'after' | 'inside';
}

/** What a text of JSON holds that parsing it would lose. */
export interface Outline {
  /** The text without its comments and trailing commas. */
  readonly strict: string;
  readonly comments: readonly Comment[];
  /** Each top-level key, with its value as strict text. A key that is repeated is listed each time. */
  readonly members: readonly (readonly [key: string, value: string])[];
}

/** Our own values go no deeper than a tile in a shuffle. */
const DEEPEST_PATH = 3;

/** Walks the tokens without recursion, so that no nesting is too deep. The text need not be valid. */
export function outlineOf(text: string): Outline {
  const scanner = createScanner(text);
  const ahead = createScanner(text, true);
  const comments: Comment[] = [];
  const spans: { key: string; start: number; end: number }[] = [];
  const open: (string | number)[] = [];
  const here = (): Path => open.slice(0, DEEPEST_PATH);
  let waiting: string[] = [];
  let [strict, copied, dropped] = ['', 0, 0];
  let [previous, onSameLine] = ['', false];
  let last: Path = [];

  function attach(path: Path, place: Comment['place']): void {
    for (const comment of waiting) comments.push({ text: comment, path, place });
    if (waiting.length > 0) waiting = [];
  }

  /** A space stays, or the values on either side could run together. */
  function drop(start: number, end: number): void {
    strict += `${text.slice(copied, start)} `;
    copied = end;
    dropped += end - start - 1;
  }

  function closesNext(offset: number): boolean {
    ahead.setPosition(offset);
    ahead.scan();
    return ['}', ']'].includes(text[ahead.getTokenOffset()]);
  }

  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    const token = text[start];
    if (token === '\n' || token === '\r') onSameLine = false;
    if (/[ \t\r\n]/.test(token)) continue;

    if (token === '/' && end - start > 1 && !scanner.getTokenError()) {
      waiting.push(text.slice(start, end));
      if (onSameLine && !'[{:'.includes(previous)) attach(last, 'after');
      drop(start, end);
      continue;
    }

    const top = open.length - 1;
    const closes = token === '}' || token === ']';
    const isKey = token === '"' && typeof open[top] === 'string' && (previous === '{' || previous === ',');
    if (token === ',') {
      if (closesNext(end) && !'[{,:'.includes(previous)) drop(start, end);
      if (typeof open[top] === 'number') open[top]++;
    } else if (token !== ':') {
      if (closes) open.pop();
      else if (isKey) open[top] = scanner.getTokenValue();
      last = here();
      attach(last, closes ? 'inside' : 'before');

      const span = spans.at(-1);
      if (isKey && top === 0) spans.push({ key: scanner.getTokenValue(), start: 0, end: 0 });
      else if (span && open.length === 1) {
        if (previous === ':') span.start = start - dropped;
        span.end = end - dropped;
      }
      if (token === '{' || token === '[') open.push(token === '{' ? '' : 0);
    }
    [previous, onSameLine] = [token, true];
  }

  attach([], 'after');
  strict += text.slice(copied);
  return { strict, comments, members: spans.map(({ key, start, end }) => [key, strict.slice(start, end)]) };
}
