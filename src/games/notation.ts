import { folded, listed, quoted } from '../util/text.ts';
import type { Game, Refusal } from './game.ts';

export type End = 'left' | 'right';
export const ENDS: readonly End[] = ['left', 'right'];

export function oneOf<W extends string>(choices: readonly W[], word: string | undefined): W | undefined {
  return choices.find((choice) => choice === word);
}

/** Reading thousands of records meets the same few spellings over and over. Only a game's own are remembered. */
const KNOWN = new Map<Game, Map<string, unknown>>();

/** Reads a move as people write it: in any letter case, with stray spaces. Null if it is not one. */
export function parseMove(game: Game, text: string): unknown {
  const known = KNOWN.get(game) ?? new Map<string, unknown>();
  if (known.has(text)) return known.get(text);
  const move = game.parseMove(
    folded(text)
      .replace(/ ?([-/]) ?/g, '$1')
      .split(' '),
  );
  if (move !== null && game.writeMove(move) === text) KNOWN.set(game, known.set(text, move));
  return move;
}

export function notAMove(game: Game, text: string): Refusal {
  const examples = listed(
    game.notation.map((example) => quoted(example)),
    'or',
  );
  return { code: 'notation', message: `${quoted(text)} is not a move in ${game.name}; moves look like ${examples}` };
}
