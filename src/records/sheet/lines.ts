import { Failure } from '../../util/errors.ts';
import { counted, quoted } from '../../util/text.ts';

/** Something that was typed, and the line that it is on, counted from 1. */
export interface Typed {
  readonly text: string;
  readonly line: number;
}

/** A key, folded to small letters and digits, and its value, which may run on over several lines. */
export interface SheetEntry extends Typed {
  readonly key: string;
  readonly values: Typed[];
}

const LONGEST_SHEET = 100_000;
const KEYED = /^-*([a-z][a-z _-]*?\d*) *[:=] *(.*)$/i;

export const onLine = ({ line }: Pick<Typed, 'line'>, fault: string): Failure =>
  new Failure(`on line ${line}, ${fault}`);

export const foldedKey = (key: string): string => key.toLowerCase().replace(/[^a-z\d]/g, '');

/** Without its comment, and without what editors and spreadsheets add: odd spaces, quotes and empty cells. */
const bare = (line: string): string =>
  line
    .normalize('NFKC')
    .replace(/\p{Cf}|["'“”‘’]/gu, '')
    .replace(/\p{Pd}|−/gu, '-')
    .replace(/(#|\/\/).*/s, '')
    .replace(/\t/g, ', ')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,;]+|[ ,;]+$/g, '');

const linesOf = (text: string): string[] => text.split(/\r\n?|[\n\u0085\u2028\u2029]/);

/** A record is JSON; a sheet has a line that begins with one of its keys. */
export function isSheet(text: string): boolean {
  const lines = linesOf(text.slice(0, 4000)).map(bare).filter(Boolean);
  return !/^[{[/]/.test(lines[0] ?? '{') && lines.some((line) => /^-*(game|moves|seat ?\d+) ?[:=]/i.test(line));
}

/** `switches` are the folded keys that may stand alone, as their flags do. */
export function entriesOf(text: string, switches: readonly string[]): SheetEntry[] {
  if (text.length > LONGEST_SHEET)
    throw new Failure(`it is over the limit of ${counted(LONGEST_SHEET, 'character')} for a sheet`);
  const entries: SheetEntry[] = [];
  for (const [index, content] of linesOf(text).map(bare).entries()) {
    const [line, last] = [index + 1, entries.at(-1)];
    const [, name, value = ''] =
      KEYED.exec(content) ?? (switches.includes(foldedKey(content)) ? ['', content, 'on'] : []);
    // In `draw 4:2`, the colon is the tile's.
    if (name && !/^(play|draw) ?\d/i.test(name)) {
      const entry = { key: foldedKey(name), text: name, line, values: [{ text: value.replace(/^[ ,;]+/, ''), line }] };
      const twin = entries.find(({ key }) => key === entry.key);
      if (twin) throw onLine(entry, `${quoted(name)} is given again, after line ${twin.line}`);
      entries.push(entry);
    } else if (content !== '') {
      if (!last || !/^(moves|seat\d+)$/.test(last.key))
        throw onLine(
          { line },
          `${quoted(content)} is not a key and a value, as in "game: block". A comment begins with #`,
        );
      last.values.push({ text: content, line });
    }
  }
  return entries;
}

/** Cuts at the separators that are not inside a tile's brackets. */
export function itemsOf({ values }: SheetEntry, spacesToo: boolean): Typed[] {
  const item = spacesToo ? /[[({<][^\])}>]{0,12}[\])}>]|[^ ,;]+/g : /(?:[[({<][^\])}>]{0,12}[\])}>]|[^,;])+/g;
  return values.flatMap(({ text, line }) =>
    (text.replace(/(?<=\d) ?([-|:/]) ?(?=\d)/g, '$1').match(item) ?? [])
      .map((found) => found.trim().replace(/\.$/, ''))
      .filter(Boolean)
      .map((found) => ({ text: found, line })),
  );
}

/** Moves with only spaces between them. After a draw, a tile could be the one drawn or the next one played, so those need commas. */
export function apart({ text, line }: Typed): Typed[] {
  const parts = /draw/i.test(text)
    ? [text]
    : text.split(/(?<!play|(?:^| )\d+[.)]) (?=play |pass|knock|[[({<]?\d+[-|:/]\d|\d+[.)] )/i);
  return parts.map((part) => ({ text: part, line }));
}
