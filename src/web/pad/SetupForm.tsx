import { type ReactElement, type ReactNode, useState } from 'react';
import type { PadMatch } from '../../client/pad/book.ts';
import { m as pad } from '../../client/pad/messages.en.ts';
import { readNames } from '../../client/pad/setup.ts';
import { usOrThem } from '../../client/pad/words.ts';
import { m as fields } from '../../client/words/fields.en.ts';
import { type Draft, openOptions } from '../../client/words/fields.ts';
import { type Game, sidesOf } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import { LONGEST_NAME } from '../../core/match/player-names.ts';
import { Failure } from '../../core/util/errors.ts';
import { replaced } from '../../core/util/lists.ts';
import { padFor } from '../../games/pads.ts';
import { presenterFor } from '../../games/presenters.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { OptionFields, settleDraft, valuesIn } from '../widgets/OptionFields.tsx';
import { Screen, Trouble } from '../widgets/Screen.tsx';
import { troubleText, useAttempts } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';

/** The options that say who is on which side. */
const SEATING = ['players', 'teams'];

interface SetupFormProps {
  readonly title: string;
  readonly action: string;
  readonly game: Game;
  readonly draft: Draft;
  /** What the fields hold at first. */
  readonly names: readonly string[];
  /** Once there are entries, the sides cannot change. */
  readonly isUnderWay?: boolean;
  readonly children: ReactNode;
  onDraft(draft: Draft): void;
  onBack(): void;
  onSubmit(setup: Pick<PadMatch, 'game' | 'options' | 'names'>): Promise<void>;
}

export function SetupForm(props: SetupFormProps): ReactElement {
  const { game, draft, isUnderWay = false, onDraft } = props;
  const t = useLanguage();
  const [names, setNames] = useState(props.names);
  const { trouble, attempt } = useAttempts();

  const settled = settleDraft(game, draft);
  const options = valuesIn(game, draft) as Options;
  const sides = sidesOf(game, options);
  const inPairs = sides.length < options.players;
  const optionsAmong = (keys: readonly (string | undefined)[]) =>
    keys
      .filter((key) => !isUnderWay || !SEATING.some((seating) => seating === key))
      .flatMap((key) => openOptions(game).filter((option) => option.key === key));
  const chief = ['players', presenterFor(game).mainOption, 'target'];
  const details = optionsAmong(padFor(game)?.options.filter((key) => !chief.includes(key)) ?? []);

  const submit = async (): Promise<void> =>
    props.onSubmit({ game: game.id, options, names: readNames(names, options.players) });

  const nameField = (seat: number): ReactElement => (
    <input
      key={seat}
      className="input"
      aria-label={t(pad.player({ number: seat + 1 }))}
      placeholder={t(pad.player({ number: seat + 1 }))}
      autoComplete="off"
      autoCapitalize="words"
      dir="auto"
      value={names[seat] ?? ''}
      onChange={({ target }) => setNames(replaced(names, seat, [...target.value].slice(0, LONGEST_NAME).join('')))}
    />
  );

  const foot = (
    <div className="stack">
      <Trouble>{settled instanceof Failure ? troubleText(t, settled) : trouble}</Trouble>
      <Button
        kind="primary"
        className="pad-large"
        disabled={settled instanceof Failure}
        onClick={() => attempt(submit)}
      >
        {props.action}
      </Button>
    </div>
  );
  return (
    <Screen title={props.title} onBack={props.onBack} foot={foot}>
      {props.children}
      <OptionFields {...{ game, draft }} options={optionsAmong(chief)} onChange={onDraft} />
      <section className="stack group">
        <h2>{t(m.names)}</h2>
        <div className="pad-names">
          {sides.map((seats, side) =>
            inPairs ? (
              <fieldset key={seats[0]} data-side={side}>
                <legend>{t(usOrThem(side))}</legend>
                {seats.map(nameField)}
              </fieldset>
            ) : (
              nameField(seats[0])
            ),
          )}
        </div>
        {options.players > 2 && <p className="note">{t(m.aboutNames)}</p>}
      </section>
      <details className="fold" open={isUnderWay || undefined}>
        <summary>{t(fields.moreRules)}</summary>
        <div className="stack">
          <OptionFields {...{ game, draft }} options={details} hasHelp onChange={onDraft} />
        </div>
      </details>
    </Screen>
  );
}
