import type { ReactElement } from 'react';
import type { Scorecard } from '../../client/pad/scorecard.ts';
import { sideNames } from '../../client/pad/words.ts';
import type { Choice, Entry, Form } from '../../games/shared/pad.ts';
import { useLanguage } from '../language.ts';

/** A name with more letters than this is written small. */
const ROOMY_NAME = 12;

interface SidesProps {
  readonly card: Scorecard;
  readonly form: Form;
  /** Null for nobody. */
  readonly picked: number | null | undefined;
  onPick(side: number | null): void;
}

export function Sides({ card, form: { who, nobody }, picked, onPick }: SidesProps): ReactElement {
  const t = useLanguage();
  const names = sideNames(t, card);
  return (
    <fieldset
      className="pad-chips pad-who"
      aria-label={who && t(who)}
      data-is-long={names.some(({ length }) => length > ROOMY_NAME)}
    >
      {names.map((name, side) => (
        <button
          key={card.sides[side][0]}
          type="button"
          data-side={side}
          aria-pressed={picked === side}
          onClick={() => onPick(side)}
        >
          <span className="pad-two-lines">{name}</span>
        </button>
      ))}
      {nobody && (
        <button type="button" className="pad-nobody" aria-pressed={picked === null} onClick={() => onPick(null)}>
          {t(nobody)}
        </button>
      )}
    </fieldset>
  );
}

interface AnswersProps {
  readonly choice: Choice;
  readonly entry: Entry;
  onChange(entry: Entry): void;
}

/** A second tap takes back an answer that need not be given. */
export function Answers({ choice: { key, label, answers, isOptional }, entry, onChange }: AnswersProps): ReactElement {
  const t = useLanguage();
  return (
    <fieldset className="pad-chips" aria-label={t(label)} data-key={key} data-is-optional={Boolean(isOptional)}>
      {answers.map(({ value, label }) => (
        <button
          key={String(value)}
          type="button"
          aria-pressed={entry[key] === value}
          onClick={() => onChange({ ...entry, [key]: isOptional && entry[key] === value ? undefined : value })}
        >
          {typeof label === 'string' ? label : t(label)}
        </button>
      ))}
    </fieldset>
  );
}
