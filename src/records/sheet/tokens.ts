import { HIGHEST_NUMBER, halvesIn } from '../../core/tiles/domino.ts';
import { unaccented } from '../../core/util/text.ts';
import type { Typed } from './lines.ts';

export type Token = Typed & {
  /** Tokens of one cell have no comma, tab or line break between them. */
  readonly cell: number;
} & (
    | { readonly kind: 'tile'; readonly halves: readonly number[] }
    | { readonly kind: 'word'; readonly word: string }
    | { readonly kind: 'dash' | 'unknown' }
  );

const JOINER = String.raw`[-|│¦:/\\_x×*+~]`;

/** Tried in this order at each place in a line. */
const PATTERNS = {
  /** A tile in brackets, whose halves may have a comma between them. */
  bracketed: String.raw`[\[({<] ?(?:\d\d? ?(?:${JOINER}|[,;. ]) ?\d\d?|\d\d) ?[\])}>]`,
  moveNumber: String.raw`#\d+[.:)]?|\(\d\)|\d+(?:\)|\.(?= |$|\t|\d\d|\d ?${JOINER}|[\[({<a-z]))|\d+:(?= +(?:\d\d|\d ?${JOINER}|[\[({<a-z]))`,
  joined: String.raw`\d\d?(?: ?${JOINER} ?|\.)\d\d?(?!\d)`,
  number: String.raw`\d+`,
  word: String.raw`\p{L}+`,
  separator: String.raw`[,;\t|]`,
  dash: '-+',
  /** Brackets round a word, bullets and full stops. */
  ornament: String.raw`[ \[\](){}<>.!?*•·&→]`,
  unknown: '.',
};

const TOKEN = new RegExp(
  Object.entries(PATTERNS)
    .map(([name, pattern]) => `(?<${name}>${pattern})`)
    .join('|'),
  'giu',
);

const FILLERS =
  'play plays played on to at the end and then juega juego pone sale con a la por en punta y e luego'.split(' ');

interface Piece {
  readonly kind: keyof typeof PATTERNS;
  readonly text: string;
}

const piecesOf = (line: string): Piece[] =>
  [...line.matchAll(TOKEN)].flatMap(({ 0: text, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined) as Piece['kind'];
    return kind === 'ornament' ? [] : { kind, text };
  });

/** Cuts the value of a hand or of the moves into tiles, words and dashes. Numbering and bullets are dropped. */
export function tokensOf(values: readonly Typed[]): Token[] {
  const tokens: Token[] = [];
  let [cell, lastRow] = [0, 0];

  for (const { text: content, line } of values) {
    const pieces = piecesOf(content.replace(/^- (?=\S)/, ''));
    const firstDigits = pieces[0]?.kind === 'number' ? pieces[0].text : '';
    const second = pieces.slice(1).find(({ kind }) => kind !== 'separator');
    const isHalf = firstDigits.length === 1 && second?.kind === 'number' && second.text.length === 1;
    // `10` after row 9 numbers a row, and anywhere else is the tile 1-0.
    const numbersRow = firstDigits.length === 1 || (lastRow > 0 && Number(firstDigits) === lastRow + 1);
    if (firstDigits && second && numbersRow && !isHalf) lastRow = Number(pieces.shift()?.text);
    cell++;

    for (let index = 0; index < pieces.length; index++) {
      const { kind, text } = pieces[index];
      const add = (token: Pick<Token, 'kind'> & Partial<Token>): void =>
        void tokens.push({ text, line, cell, ...token } as Token);
      const other = index + (pieces[index + 1]?.text === ',' ? 2 : 1);

      if (kind === 'separator' || kind === 'moveNumber') cell++;
      else if (kind === 'dash' || kind === 'unknown') add({ kind });
      else if (kind === 'word') {
        const word = unaccented(text);
        if (!FILLERS.includes(word)) add({ kind, word });
      } else if (kind === 'number' && pieces[other]?.kind === 'number' && areHalves(text, pieces[other].text)) {
        add({
          kind: 'tile',
          text: `${text} ${pieces[other].text}`,
          halves: [Number(text), Number(pieces[other].text)],
        });
        index = other;
      } else {
        const halves = halvesIn(text);
        add(halves ? { kind: 'tile', halves } : { kind: 'unknown' });
      }
    }
  }
  return tokens;
}

/** Two bare numbers are one tile unless both have two digits, as in `65 64`. */
const areHalves = (first: string, second: string): boolean =>
  Math.min(first.length, second.length) === 1 && Math.max(Number(first), Number(second)) <= HIGHEST_NUMBER;
