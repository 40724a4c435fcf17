import { UsageError } from '../util/errors.ts';
import { folded, grouped, listed, quoted, suggestion } from '../util/text.ts';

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
  readonly help: string;
  /** The default in words, since it may depend on other options. */
  readonly usual: string;
};

export function playersOption(min: number, max: number, usual: number): Option {
  return { key: 'players', kind: 'number', min, max, help: 'seats at the table', usual: String(usual) };
}

export function targetOption(usual: string, step: number): Option {
  return { key: 'target', kind: 'number', min: 1, max: 1_000_000, step, help: 'the score that ends the match', usual };
}

/** The longest round, of eight players on a double-12 set, takes 8 KB of a record. So this many always fit in one. */
export const MOST_ROUNDS = 2000;

/** An option as a file may have it. Matches were once allowed more rounds, and those must still open. */
export const asStored = (option: Option): Option =>
  option.key === 'rounds' && option.kind === 'number' && option.max === MOST_ROUNDS
    ? { ...option, max: 100_000 }
    : option;

export function roundsOption(usual: string): Option {
  return {
    key: 'rounds',
    kind: 'number',
    min: 1,
    max: MOST_ROUNDS,
    help: 'end the match after this many rounds',
    usual,
  };
}

export const handOption = (max: number, usual: string): Option => ({
  key: 'hand',
  kind: 'number',
  min: 1,
  max,
  help: 'tiles dealt to each player',
  usual,
});

/** Refuses a deal that needs more tiles than the `set` has `available`. */
export function checkDeal(players: number, hand: number, available: number, set: string, largerSets: boolean): void {
  if (players * hand <= available) return;
  const smaller = available < players ? '' : `a --hand of at most ${Math.floor(available / players)}, or `;
  throw new UsageError(
    `${players} hands of ${hand} need ${players * hand} tiles, and ${set} has ${available}. ` +
      `Use ${smaller}${largerSets ? 'a larger --set' : 'fewer --players'}.`,
  );
}

/** Naming a number of rounds switches the usual target off. */
export function matchLength({ target, rounds }: Partial<Options>, usualTarget: number): Partial<Options> {
  if (rounds === undefined) return { target: target ?? usualTarget };
  return target === undefined ? { rounds } : { target, rounds };
}

export const flagOf = (key: string): string => `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export const offFlagOf = (key: string): string => flagOf(key).replace('--', '--no-');

export function describeAllowed(allowed: Allowed): string {
  if (allowed.kind === 'switch') return 'true or false';
  if (allowed.kind === 'choice') return listed(allowed.choices, 'or');
  if (allowed.only) return listed(allowed.only, 'or');
  return allowed.min === allowed.max ? String(allowed.min) : `${grouped(allowed.min)} to ${grouped(allowed.max)}`;
}

function interpret(allowed: Allowed, text: string): OptionValue | undefined {
  if (allowed.kind === 'choice') return allowed.choices.find((choice) => choice === text);
  if (allowed.kind === 'switch') return [true, false].find((value) => String(value) === text);
  const number = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : Number.NaN;
  return number >= allowed.min && number <= allowed.max && allowed.only?.includes(number) !== false
    ? number
    : undefined;
}

/** Checks a value from a flag or a file. `label` names it in the complaint. */
export function readValue(allowed: Allowed, raw: unknown, label: string): OptionValue {
  const value = typeof raw === 'object' ? undefined : interpret(allowed, folded(String(raw).normalize('NFKC')));
  if (value !== undefined) return value;
  const wholeNumber =
    allowed.kind === 'number' && allowed.min < allowed.max && !allowed.only ? 'a whole number from ' : '';
  const fix = allowed.kind === 'choice' && typeof raw === 'string' ? suggestion(raw, allowed.choices) : '';
  throw new UsageError(`${label} must be ${wholeNumber}${describeAllowed(allowed)}, not ${quoted(raw)}.${fix}`);
}

export function readChoice<C extends string>(choices: readonly C[], raw: unknown, label: string): C {
  return readValue({ kind: 'choice', choices }, raw, label) as C;
}

export function readNumber(min: number, max: number, raw: unknown, label: string): number {
  return readValue({ kind: 'number', min, max }, raw, label) as number;
}

/** Checks the options from a record or a program against those that a game declares. */
export function readOptions(gameName: string, declared: readonly Option[], raw: object): OptionValues {
  const keys = declared.map(({ key }) => key);
  const entries = Object.entries(raw).flatMap(([key, value]) => {
    const option = declared.find((each) => each.key === key);
    if (!option)
      throw new UsageError(
        `the option ${quoted(key)} is unknown; ${gameName} has ${listed(keys)}.${suggestion(key, keys)}`,
      );
    return value == null ? [] : [[key, readValue(option, value, `the option "${key}"`)] as const];
  });
  return Object.fromEntries(entries);
}
