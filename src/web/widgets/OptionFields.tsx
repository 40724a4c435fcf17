import type { ReactElement } from 'react';
import { m as words } from '../../client/words/fields.en.ts';
import { type Draft, fieldLabel, fieldValue, type Field as Option } from '../../client/words/fields.ts';
import type { Game } from '../../core/game/game.ts';
import { type Options, type OptionValue, type OptionValues, readOptions } from '../../core/game/options.ts';
import { checkLength } from '../../core/match/setup.ts';
import { attempt, Failure } from '../../core/util/errors.ts';
import { times } from '../../core/util/lists.ts';
import { useLanguage } from '../language.ts';
import { Field, Select } from './Field.tsx';

/** A number with more values than this is typed. */
const MOST_LISTED = 24;

/** A game's options, with what has been changed in a form, or why those changes will not do. */
export const settleDraft = (game: Game, draft: Draft): Options | Failure =>
  attempt(() => checkLength(game, game.settle(readOptions(game.name, game.options, draft))));

/** What each field shows. While the changes clash, the other fields have the game's usual values. */
export function valuesIn(game: Game, draft: Draft): OptionValues {
  const settled = settleDraft(game, draft);
  return settled instanceof Failure ? { ...game.settle({}), ...draft } : settled;
}

/** Null where there are too many to list. */
function valuesOf(option: Option): readonly OptionValue[] | null {
  if (option.kind === 'switch') return [true, false];
  if (option.kind === 'choice') return option.choices;
  const { min, max, only } = option;
  return only ?? (max - min < MOST_LISTED ? times(max - min + 1, (step) => min + step) : null);
}

interface OptionFieldsProps {
  readonly game: Game;
  /** Those of the game's options to show here. */
  readonly options: readonly Option[];
  readonly draft: Draft;
  readonly hasHelp?: boolean;
  onChange(draft: Draft): void;
}

/** A field for each of some options, made from how the game declares them. */
export function OptionFields({ game, options, draft, hasHelp = false, onChange }: OptionFieldsProps): ReactElement[] {
  const t = useLanguage();
  const values = valuesIn(game, draft);
  return options.map((option) => {
    const { key } = option;
    const { [key]: _changed, ...others } = draft;
    const usual = valuesIn(game, others)[key];
    const listed = valuesOf(option);
    const field = { label: fieldLabel(t, key), help: hasHelp ? t(words.about({ help: option.help })) : undefined };
    const change = (value: OptionValue | undefined): void =>
      onChange(value === undefined ? others : { ...others, [key]: value });
    if (listed)
      return (
        <Select
          key={key}
          {...field}
          value={String(values[key])}
          choices={[...(usual === undefined ? [usual] : []), ...listed].map((each) => [
            String(each),
            fieldValue(t, each),
          ])}
          onChange={(picked) => change(listed.find((each) => String(each) === picked))}
        />
      );
    return (
      <Field key={key} {...field}>
        {(ties) => (
          <input
            {...ties}
            inputMode="numeric"
            autoComplete="off"
            placeholder={fieldValue(t, usual)}
            value={String(draft[key] ?? '')}
            onChange={({ target }) => change(target.value || undefined)}
          />
        )}
      </Field>
    );
  });
}
