import type { Game } from '../../games/game.ts';
import { describeAllowed, flagOf, type Option, offFlagOf } from '../../games/options.ts';
import { playerRange } from '../../match/setup.ts';

export function optionSyntax(option: Option): string {
  const flag = flagOf(option.key);
  if (option.kind === 'switch') return `${flag}, ${offFlagOf(option.key)}`;
  return `${flag} ${option.kind === 'number' ? 'N' : option.choices.join('|')}`;
}

export function describeOption(option: Option): string {
  return `${option.help}${option.kind === 'number' ? `: ${describeAllowed(option)}` : ''} (default: ${option.usual})`;
}

export const playersIn = (game: Game): string => `${describeAllowed({ ...playerRange(game), kind: 'number' })} players`;
