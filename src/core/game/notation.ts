import { DOMINO_SPELLING, type Domino, halvesIn, parseDomino } from '../tiles/domino.ts';
import { folded, quoted } from '../util/text.ts';
import type { Game, Move, Refusal } from './game.ts';
import { m } from './messages.en.ts';
import type { Options } from './options.ts';
import { inEnglish } from './spanish-words.ts';

export type End = 'left' | 'right';
export const ENDS: readonly End[] = ['left', 'right'];

export type Reading<M extends Move = Move> = { readonly move: M } | { readonly refusal: Refusal };

export function oneOf<W extends string>(choices: readonly W[], word: string | undefined): W | undefined {
  return choices.find((choice) => choice === word);
}

const LONGEST_MOVE = 200;
const FILLERS = 'on to at the end al el la en por con sobre punta'.split(' ');
const SHORT_FORMS = new Map(Object.entries({ l: 'left', r: 'right', u: 'up', d: 'down' }));
const SAYING_NO = ['knock', 'pass'];
const TILE = new RegExp(`(?<!\\d)${DOMINO_SPELLING}(?!\\d)`, 'u');

/** A move's words as the notation has them. A slash between the halves stays, since it may say which way up. */
function wordsOf(game: Game, text: string): string[] {
  const plain = folded(text.normalize('NFKC'))
    .replace(/\.$/, '')
    .replace(/ a (?=la |izq|der|\d)/, ' ')
    .replace(/\p{L}+/gu, inEnglish);
  const [verb] = /^[a-z]*/.exec(plain) ?? [];
  // After a verb such as "bid", 31 is a number and not the tile 3-1.
  const takesANumber = game.notation.some((example) => example.replace(/ \d+$/, '#') === `${verb}#`);
  const spaced = takesANumber
    ? plain.replace(/\d/, ' $&')
    : plain.replace(TILE, (tile) => ` ${halvesIn(tile)?.join(tile.includes('/') ? '/' : '-')} `);
  const words = spaced
    .split(' ')
    .filter((word) => word !== '' && !FILLERS.includes(word))
    .map((word) => SHORT_FORMS.get(word) ?? word);
  if (words.length === 1 && SAYING_NO.includes(words[0]))
    return SAYING_NO.filter((word) => game.notation.includes(word));
  return parseDomino(words[0] ?? '') ? ['play', ...words] : words;
}

export const tileNamedIn = (text: string): Domino | null =>
  parseDomino(TILE.exec(text.slice(0, LONGEST_MOVE).normalize('NFKC'))?.[0] ?? '');

/** Reading thousands of records meets the same few spellings over and over. Only a game's own are remembered. */
const KNOWN = new Map<Game, Map<string, readonly string[]>>();

/** Reads a move as people write it. Null if it is not one, or not a whole one. */
export function parseMove<M extends Move>(game: Game<Options, unknown, M>, text: string): M | null {
  const known = KNOWN.get(game) ?? new Map<string, readonly string[]>();
  const remembered = known.get(text);
  const words = remembered ?? wordsOf(game, text);
  const move = game.parseMove(words);
  if (!remembered && move && game.writeMove(move) === text) KNOWN.set(game, known.set(text, words));
  return move;
}

/** Whether some position could make a move of this text, which may leave out its place. */
export function couldBeMove(game: Game, text: string): boolean {
  if (text.length > LONGEST_MOVE) return false;
  const [verb, name = ''] = wordsOf(game, text);
  const takesATile = game.notation.some((example) => example.startsWith(`${verb} `) && tileNamedIn(example));
  return parseMove(game, text) !== null || (takesATile && parseDomino(name) !== null);
}

function notAMove(game: Game, text: string): Refusal {
  const examples = game.notation.map((example) => quoted(example));
  return { code: 'notation', message: m.notAMove({ typed: quoted(text), game: game.name, examples }) };
}

/** The moves that begin with a verb and a tile, for a text that says no more than that. */
function completions<M extends Move>(game: Game, text: string, moves: readonly M[]): M[] {
  const [verb, name = '', ...rest] = wordsOf(game, text);
  const tile = parseDomino(name);
  if (!tile || rest.length > 0) return [];
  const turnsOver = name.includes('/') && game.notation.some((example) => example.includes('/'));
  return moves.filter((move) => {
    const [itsVerb, itsName = ''] = game.writeMove(move).split(' ');
    return itsVerb === verb && (turnsOver ? itsName === name : parseDomino(itsName) === tile);
  });
}

/** While the legal moves take a number, as bids do, a bare one is theirs: 31 is then a bid, and not the tile 3-1. */
function withItsVerb<S>(game: Game<Options, S>, state: S, text: string): string {
  const [, number] = /^\s*(\d{1,4})\.?\s*$/.exec(text) ?? [];
  if (!number) return text;
  const verbs = game.legal(state).flatMap((move) => /^([a-z]+) \d+$/.exec(game.writeMove(move))?.[1] ?? []);
  return verbs.length > 0 ? `${verbs[0]} ${number}` : text;
}

/** Reads a move from a file, a person or an outside bot, and checks it. Its place may be left out if only one fits. */
export function readMove<S, M extends Move>(game: Game<Options, S, M>, state: S, text: string): Reading<M> {
  if (text.length > LONGEST_MOVE && folded(text).length > LONGEST_MOVE) return { refusal: notAMove(game, text) };
  const move = parseMove(game, withItsVerb(game, state, text));
  const refusal = move && game.refusal(state, move);
  if (move && !refusal) return { move };

  const meant = completions(game, text, game.legal(state));
  if (meant.length === 0) return { refusal: refusal ?? notAMove(game, text) };
  if (meant.length === 1) return { move: meant[0] };
  const ways = meant.map((way) => `"${game.writeMove(way)}"`);
  return { refusal: { code: 'no-end', message: m.sayWhich({ ways }) } };
}
