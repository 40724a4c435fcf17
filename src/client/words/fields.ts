import type { Game } from '../../core/game/game.ts';
import type { Allowed, OptionValue } from '../../core/game/options.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { clamp } from '../../core/util/lists.ts';
import { m } from './fields.en.ts';

/** What has been changed in a form so far, by field. The rest take their defaults. */
export type Draft = Readonly<Record<string, OptionValue | undefined>>;

export type Field = Allowed & { readonly key: string; readonly help: Message };

export const fieldLabel = (t: Language, key: string): string => t(m.fieldLabel({ key }));

export function fieldValue(t: Language, value: OptionValue | undefined): string {
  if (typeof value === 'number') return String(value);
  if (value === undefined) return t(m.unset);
  return t(value === true ? m.on : value ? m.choice({ id: value }) : m.off);
}

/** Those of a game's options that leave something to choose. */
export const openOptions = (game: Game): Field[] =>
  game.options.filter((option) => option.kind !== 'number' || option.min < option.max);

export function nudged(field: Field, value: OptionValue | undefined, by: 1 | -1): OptionValue {
  if (field.kind === 'switch') return !value;
  if (field.kind === 'choice')
    return field.choices.at((field.choices.indexOf(String(value)) + by) % field.choices.length) ?? '';
  const step = field.step ?? 1;
  const next = by > 0 ? Math.floor(Number(value ?? 0) / step) + 1 : Math.ceil(Number(value ?? 0) / step) - 1;
  return clamp(next * step, field.min, field.max);
}
