import { parseDomino } from '../../core/tiles/domino.ts';
import { trumpsWord } from './rules.ts';
import type { FortyTwoMove } from './state.ts';
import { PASS } from './state.ts';
import type { Trumps } from './suits.ts';
import { ALL_POINTS, NELLO } from './suits.ts';

/** By declaration: what players call it. */
const TRUMP_WORDS = [
  /^(blank'?s?|zeroe?s?|0'?s)$/,
  /^(aces?|one'?s?|1'?s)$/,
  /^(deuces?|two'?s?|2'?s)$/,
  /^(treys?|three'?s?|3'?s)$/,
  /^(four'?s?|4'?s)$/,
  /^(five'?s?|5'?s)$/,
  /^(six(es|s|'s)?|6'?e?s)$/,
  /^doubles?$/,
  /^(no[ -]?trumps?|none|follow[ -]?me)$/,
  /^(nell?[ -]?o|nillo)$/,
];

const MARK_WORDS = ['one', 'two', 'three', 'four', 'five'];

/** As in `treys`, `trump 3`, `treys are trumps` or `no trump`. */
function trumpsIn(phrase: string): Trumps | null {
  const named = /^(?:name |trumps? (?:is |are )?)(.+)$/.exec(phrase)?.[1];
  if (named && /^[0-6]$/.test(named)) return Number(named);
  const word = named ?? /^(?!no )(.+?) (?:are |as )?trumps?$/.exec(phrase)?.[1] ?? phrase;
  const trumps = TRUMP_WORDS.findIndex((words) => words.test(named === 'no' ? 'none' : word));
  return trumps < 0 ? null : trumps;
}

/** As in `bid 31`, `2 marks` or `bid one mark`. */
function bidIn(phrase: string): number | null {
  const [, points] = /^bid (\d{1,4})$/.exec(phrase) ?? [];
  if (points) return Number(points);
  const [, word = ''] = /^(?:bid )?(\d|[a-z]+) ?marks?$/.exec(phrase) ?? [];
  const marks = word === 'a' ? 1 : Number(word) || MARK_WORDS.indexOf(word) + 1;
  return marks > 0 ? marks * ALL_POINTS : null;
}

export function parseMove(words: readonly string[]): FortyTwoMove | null {
  const phrase = words.join(' ');
  if (phrase === 'pass') return PASS;
  if (words[0] === 'play') {
    const tile = words.length === 2 ? parseDomino(words[1]) : null;
    return tile && { kind: 'play', tile };
  }
  const [bid, trumps] = [bidIn(phrase), trumpsIn(phrase)];
  if (bid !== null) return { kind: 'bid', tile: null, bid };
  return trumps === null ? null : { kind: 'trump', tile: null, trumps };
}

export function writeMove(move: FortyTwoMove): string {
  if (move.kind === 'trump') return move.trumps === NELLO ? 'nello' : `trump ${trumpsWord(move.trumps)}`;
  return move.kind === 'pass' ? 'pass' : move.kind === 'bid' ? `bid ${move.bid}` : `play ${move.tile.name}`;
}
