import { folded, listed, quoted } from '../util/text.ts';
import type { Game, Refusal } from './game.ts';

export type End = 'left' | 'right';
export const ENDS: readonly End[] = ['left', 'right'];

export function oneOf<W extends string>(choices: readonly W[], word: string | undefined): W | undefined {
  return choices.find((choice) => choice === word);
}

/** Reads a move as people write it: in any letter case, with stray spaces. */
export function parseMove(game: Game, text: string): unknown {
  const words = folded(text)
    .replace(/ ?([-/]) ?/g, '$1')
    .split(' ');
  return game.parseMove(words);
}

export function notAMove(game: Game, text: string): Refusal {
  const examples = listed(
    game.notation.map((example) => quoted(example)),
    'or',
  );
  return { code: 'notation', message: `${quoted(text)} is not a move in ${game.name}; moves look like ${examples}` };
}
