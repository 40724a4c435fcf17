import { LANGUAGE_IDS, type LanguageId, languageIdIn } from '../language/languages.ts';
import type { Message } from '../language/message.ts';
import { UsageError } from '../util/errors.ts';
import { folded, nearest, quoted } from '../util/text.ts';
import { m } from './messages.en.ts';
import { inEnglish } from './spanish-words.ts';

export type OptionValue = number | string | boolean;

/** A game's options, by their names in the record. */
export type Options = {
  readonly players: number;
  readonly target?: number;
  readonly rounds?: number;
};

/** Options, for code that knows their names only from a game's list of them. */
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

export type Allowed =
  | {
      readonly kind: 'number';
      readonly min: number;
      readonly max: number;
      readonly step?: number /** Where not every number in the range will do. */;
      readonly only?: readonly number[];
    }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'switch' };

export type Option = Allowed & {
  readonly key: string;
  readonly help: Message;
  /** The default in words, since it may depend on other options. */
  readonly usual: Message;
};

/** For a default that needs no words. */
export const usually = (value: number | string): Message => m.value({ value });

export function playersOption(min: number, max: number, usual: number): Option {
  return { key: 'players', kind: 'number', min, max, help: m.playersHelp, usual: usually(usual) };
}

export function targetOption(usual: Message, step: number): Option {
  return { key: 'target', kind: 'number', min: 1, max: 1_000_000, step, help: m.targetHelp, usual };
}

/** The longest round, of eight players on a double-12 set, takes 8 KB of a record. So this many always fit in one. */
export const MOST_ROUNDS = 2000;

/** An option as a file may have it. Matches were once allowed more rounds, and those must still open. */
export const asStored = (option: Option): Option =>
  option.key === 'rounds' && option.kind === 'number' && option.max === MOST_ROUNDS
    ? { ...option, max: 100_000 }
    : option;

export function roundsOption(usual: Message): Option {
  return {
    key: 'rounds',
    kind: 'number',
    min: 1,
    max: MOST_ROUNDS,
    help: m.roundsHelp,
    usual,
  };
}

export const handOption = (max: number, usual: Message): Option => ({
  key: 'hand',
  kind: 'number',
  min: 1,
  max,
  help: m.handHelp,
  usual,
});

/** Refuses a deal that needs more tiles than the `set` has `available`. */
export function checkDeal(players: number, hand: number, available: number, set: Message, largerSets: boolean): void {
  if (players * hand <= available) return;
  throw new UsageError(
    (largerSets ? m.dealNeedsLargerSet : m.dealNeedsFewerPlayers)({ players, hand, set, available }),
  );
}

/** Naming a number of rounds switches the usual target off. */
export function matchLength({ target, rounds }: Partial<Options>, usualTarget: number): Partial<Options> {
  if (rounds === undefined) return { target: target ?? usualTarget };
  return target === undefined ? { rounds } : { target, rounds };
}

export const flagOf = (key: string): `--${string}` =>
  `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export const offFlagOf = (key: string): string => flagOf(key).replace('--', '--no-');

export function describeAllowed(allowed: Allowed): Message {
  if (allowed.kind === 'switch') return m.oneOf({ choices: ['true', 'false'] });
  if (allowed.kind === 'choice') return m.oneOf({ choices: allowed.choices });
  const { only, min, max } = allowed;
  return only || min === max ? m.oneOf({ choices: only ?? [min] }) : m.range({ min, max });
}

function interpret(allowed: Allowed, text: string): OptionValue | undefined {
  if (allowed.kind === 'choice') return allowed.choices.find((choice) => choice === text || choice === inEnglish(text));
  if (allowed.kind === 'switch') return [true, false].find((value) => String(value) === text);
  const number = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : Number.NaN;
  return number >= allowed.min && number <= allowed.max && allowed.only?.includes(number) !== false
    ? number
    : undefined;
}

/** What names a value in a complaint: a flag, or some words. */
type Label = `--${string}` | Message;

/** Checks a value from a flag or a file. */
export function readValue(allowed: Allowed, raw: unknown, label: Label): OptionValue {
  const value = typeof raw === 'object' ? undefined : interpret(allowed, folded(String(raw).normalize('NFKC')));
  if (value !== undefined) return value;
  const typed = quoted(raw);
  if (allowed.kind === 'number' && allowed.min < allowed.max && !allowed.only)
    throw new UsageError(m.notInRange({ what: label, min: allowed.min, max: allowed.max, typed }));
  const meant = allowed.kind === 'choice' && typeof raw === 'string' ? nearest(raw, allowed.choices) : null;
  throw new UsageError(m.notAllowed({ what: label, allowed: describeAllowed(allowed), typed, meant }));
}

export function readChoice<C extends string>(choices: readonly C[], raw: unknown, label: Label): C {
  return readValue({ kind: 'choice', choices }, raw, label) as C;
}

/** A locale, or a language's name, will do for its id. */
export const readLanguage = (typed: string, label: Label): LanguageId =>
  languageIdIn(typed) ?? readChoice(LANGUAGE_IDS, typed, label);

export function readNumber(min: number, max: number, raw: unknown, label: Label): number {
  return readValue({ kind: 'number', min, max }, raw, label) as number;
}

/** Checks the options from a record or a program against those that a game declares. */
export function readOptions(gameName: Message, declared: readonly Option[], raw: object): OptionValues {
  const keys = declared.map(({ key }) => key);
  const entries = Object.entries(raw).flatMap(([key, value]) => {
    const option = declared.find((each) => each.key === key);
    if (!option)
      throw new UsageError(m.unknownOption({ typed: quoted(key), game: gameName, keys, meant: nearest(key, keys) }));
    return value == null ? [] : [[key, readValue(option, value, m.option({ key }))] as const];
  });
  return Object.fromEntries(entries);
}
