import type { Game } from '../../core/game/game.ts';
import { describeAllowed, flagOf, type Option, offFlagOf } from '../../core/game/options.ts';
import { playerRange } from '../../core/match/setup.ts';

export function optionSyntax(option: Option): string {
  const flag = flagOf(option.key);
  if (option.kind === 'switch') return `${flag}, ${offFlagOf(option.key)}`;
  return `${flag} ${option.kind === 'number' ? 'N' : option.choices.join('|')}`;
}

export function describeOption(option: Option): string {
  return `${option.help}${option.kind === 'number' ? `: ${describeAllowed(option)}` : ''} (default: ${option.usual})`;
}

export const playersIn = (game: Game): string => `${describeAllowed({ ...playerRange(game), kind: 'number' })} players`;
