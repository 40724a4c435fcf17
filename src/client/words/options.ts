import type { Game } from '../../core/game/game.ts';
import { describeAllowed, flagOf, type Option, offFlagOf } from '../../core/game/options.ts';
import type { Language } from '../../core/language/message.ts';
import { playerRange } from '../../core/match/setup.ts';
import { m } from './options.en.ts';

export function optionSyntax(option: Option): string {
  const flag = flagOf(option.key);
  if (option.kind === 'switch') return `${flag}, ${offFlagOf(option.key)}`;
  return `${flag} ${option.kind === 'number' ? 'N' : option.choices.join('|')}`;
}

export function describeOption(t: Language, option: Option): string {
  const allowed = option.kind === 'number' ? describeAllowed(option) : null;
  return t(m.option({ help: option.help, allowed, usual: option.usual }));
}

export const playersIn = (t: Language, game: Game): string =>
  t(m.players({ range: describeAllowed({ ...playerRange(game), kind: 'number' }) }));
