import type { Match } from '../core/match/match.ts';
import { escapedControls } from '../core/util/text.ts';
import type { Comment, Path } from './outline.ts';
import { ownRecordOf } from './record.ts';

/** A stranger's value. Indenting it afresh could swell it a thousandfold, and parsing it would round its numbers. */
class Verbatim {
  constructor(readonly text: string) {}
}

const isContainer = (value: unknown): value is Record<string | number, unknown> =>
  typeof value === 'object' && value !== null && !(value instanceof Verbatim);

const anchor = (path: Path, place: Comment['place']): string => `${place} ${JSON.stringify(path)}`;

/** A comment on something that has gone, such as a move that was undone, moves up to whatever held it. */
function anchorIn(record: object, { path, place }: Comment): string {
  let value: unknown = record;
  for (const [depth, key] of path.entries()) {
    if (!isContainer(value)) return anchor(path.slice(0, depth), 'before');
    if (!Object.hasOwn(value, key) || value[key] === undefined || Array.isArray(value) !== (typeof key === 'number')) {
      return anchor(path.slice(0, depth), 'inside');
    }
    value = value[key];
  }
  return anchor(path, place === 'inside' && !isContainer(value) ? 'before' : place);
}

function printed(record: object, comments: readonly Comment[]): string {
  const byAnchor = new Map<string, string[]>();
  for (const comment of comments) {
    const key = anchorIn(record, comment);
    if (!byAnchor.get(key)?.push(comment.text)) byAnchor.set(key, [comment.text]);
  }
  const at = (path: Path, place: Comment['place']): string[] => byAnchor.get(anchor(path, place)) ?? [];

  function entry(label: string, value: unknown, path: Path, comma: string): string {
    const indent = '  '.repeat(path.length);
    const after = at(path, 'after').join(`\n${indent}`);
    const line = `${label}${valueText(value, path, indent)}${comma}${after && ` ${after}`}`;
    return [...at(path, 'before'), line].map((text) => indent + text).join('\n');
  }

  function valueText(value: unknown, path: Path, indent: string): string {
    if (value instanceof Verbatim) return value.text;
    if (!isContainer(value) || (path.length > 0 && comments.length === 0)) {
      return JSON.stringify(value, null, 2).replaceAll('\n', `\n${indent}`);
    }
    const list = Array.isArray(value);
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    const lines = entries.map(([key, item], index) =>
      entry(
        list ? '' : `${JSON.stringify(key)}: `,
        item,
        [...path, list ? index : key],
        index < entries.length - 1 ? ',' : '',
      ),
    );
    const body = [...lines, ...at(path, 'inside').map((text) => `${indent}  ${text}`)].join('\n');
    return `${list ? '[' : '{'}${body && `\n${body}\n${indent}`}${list ? ']' : '}'}`;
  }

  return entry('', record, [], '');
}

/** A match as it is saved: indented JSON, with the `comments` of the file that it replaces. */
export function recordText(match: Match, comments: readonly Comment[] = []): string {
  const { shuffles, moves, resigned, result, ...head } = ownRecordOf(match);
  const extras = Object.fromEntries([...(match.notes.extras ?? [])].map(([key, text]) => [key, new Verbatim(text)]));
  return `${escapedControls(printed({ ...head, ...extras, shuffles, moves, ...(resigned && { resigned }), result }, comments))}\n`;
}
