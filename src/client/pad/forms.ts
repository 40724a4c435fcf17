// Filling in an entry, by the form that its game asks.
import { sum, times } from '../../core/util/lists.ts';
import type { Entry, Figure, Form, PadTable } from '../../games/shared/pad.ts';
import { m } from './messages.en.ts';
import type { PadGame } from './setup.ts';

const MOST_DIGITS = 3;

/** A slip of the finger would otherwise end the match. */
function withinTheSet(form: Form, entry: Entry): Form {
  const { tiles, figures = [], refusal } = form;
  if (!tiles || refusal) return form;
  const most = sum(tiles.set.map(tiles.worthOf));
  const counted = figures.map((figure) =>
    figure.key === 'bid' || figure.key === 'taken' ? 0 : (figureIn(entry, figure) ?? 0),
  );
  return sum(counted) > most ? { ...form, refusal: m.moreThanTheSet({ most }) } : form;
}

export function formFor({ rules, options }: PadGame, table: PadTable, entry: Entry): Form {
  if (entry.kind === 'round') return withinTheSet(rules.form(table, entry), entry);
  const plays = rules.plays?.(options);
  return { who: m.whoScored, choices: plays ? [plays] : [] };
}

export const figureIn = (entry: Entry, figure: Figure): number | undefined =>
  figure.key === 'hands' ? entry.hands?.[figure.seat] : entry[figure.key];

export function withFigure(entry: Entry, figure: Figure, value: number | undefined): Entry {
  if (figure.key !== 'hands') return { ...entry, [figure.key]: value };
  return { ...entry, hands: Object.assign([], entry.hands, { [figure.seat]: value }) };
}

export function withDigit(value: number | undefined, digit: number): number | undefined {
  return String(value).length === MOST_DIGITS ? value : (value ?? 0) * 10 + digit;
}

export const withoutDigit = (value: number | undefined): number | undefined =>
  value === undefined || value < 10 ? undefined : Math.floor(value / 10);

/** The entry as it is stored, with only what the form asks; or null while an answer is missing or wrong. */
export function completed({ who, choices = [], figures = [], refusal }: Form, entry: Entry): Entry | null {
  const isMissing =
    (who && entry.side === undefined) ||
    choices.some(({ key, isOptional }) => !isOptional && entry[key] === undefined) ||
    figures.some((figure) => figureIn(entry, figure) === undefined);
  if (isMissing || refusal) return null;
  const keys = [...(who ? (['side'] as const) : []), ...[...choices, ...figures].map(({ key }) => key)];
  const answers = keys.map((key) => [key, entry[key]]).filter(([, value]) => value !== undefined);
  return { kind: entry.kind, ...Object.fromEntries(answers) };
}

/** The first figure after `index`, going round, that has no answer yet. */
export const nextBlank = (figures: readonly Figure[], entry: Entry, index: number): number | undefined =>
  times(figures.length - 1, (step) => (index + step + 1) % figures.length).find(
    (other) => figureIn(entry, figures[other]) === undefined,
  );
