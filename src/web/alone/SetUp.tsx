import { type ReactElement, useState } from 'react';
import { rememberedDraft, rulesIn, setupOf, shortRoundsFor } from '../../client/menu/draft.ts';
import { findRules, readRules } from '../../client/menu/house-rules.ts';
import { m as setUp } from '../../client/menu/set-up.en.ts';
import { m as fields } from '../../client/words/fields.en.ts';
import { type Draft, fieldLabel, fieldValue, openOptions } from '../../client/words/fields.ts';
import type { Kept } from '../../coach/coach-parts.ts';
import type { Game } from '../../core/game/game.ts';
import { Match } from '../../core/match/match.ts';
import { m as placeholders } from '../../core/match/messages.en.ts';
import { LONGEST_NAME } from '../../core/match/player-names.ts';
import { LEVELS, USUAL_LEVEL } from '../../core/match/seats.ts';
import { freshSeed } from '../../core/tiles/shuffle.ts';
import { Failure, quietly } from '../../core/util/errors.ts';
import { range, times } from '../../core/util/lists.ts';
import { printable } from '../../core/util/text.ts';
import { presenterFor } from '../../games/presenters.ts';
import { useLanguage } from '../language.ts';
import { leaveFor, queryNow, replaceWith } from '../routes.ts';
import { type KeptValues, openKept } from '../store/kept.ts';
import { Button } from '../widgets/Button.tsx';
import { Field, Select } from '../widgets/Field.tsx';
import { OptionFields, settleDraft, valuesIn } from '../widgets/OptionFields.tsx';
import { RulesButton } from '../widgets/RulesButton.tsx';
import { Screen, Trouble } from '../widgets/Screen.tsx';
import { troubleText, useAttempts } from '../widgets/use-request.ts';
import { HouseRulesButtons } from './HouseRulesButtons.tsx';
import { Loaded } from './Loaded.tsx';
import { m } from './messages.en.ts';
import { begin, namesFor } from './starting.ts';

function Form({
  game,
  settings,
}: {
  readonly game: Game;
  readonly settings: Kept<KeptValues['settings']>;
}): ReactElement {
  const t = useLanguage();
  const [kept] = useState(() => settings.read().values);
  const house = findRules(kept.rules, queryNow().get('rules') ?? '');
  const last = rememberedDraft(game, kept.setups[game.id]);
  const [rules, setRules] = useState<Draft>(
    () => quietly(() => house && readRules(house).given) ?? rulesIn(game, last),
  );
  const [wantedHumans, setHumans] = useState(Number(last.humans ?? 1));
  const [bots, setBots] = useState(String(last.bots ?? USUAL_LEVEL));
  const [names, setNames] = useState(kept.names);
  const { trouble, attempt } = useAttempts();

  const settled = settleDraft(game, rules);
  const clash = settled instanceof Failure ? troubleText(t, settled) : '';
  const players = Number(valuesIn(game, rules).players);
  const humans = Math.min(wantedHumans, players);
  const isChief = ({ key }: { readonly key: string }): boolean =>
    ['players', 'target', presenterFor(game).mainOption].includes(key);
  const details = openOptions(game).filter((option) => !isChief(option));
  const shortRounds = shortRoundsFor(game);

  function start(length: Draft = {}): void {
    attempt(async () => {
      const draft = { ...rememberedDraft(game, rules), humans, bots };
      const match = new Match(setupOf(game, { ...draft, ...length }, freshSeed(), namesFor(draft, names)));
      // House rules have their own row, and do not become the game's.
      const remembered = house ? { ...last, humans, bots } : draft;
      await settings.update((old) => ({ ...old, names, setups: { ...old.setups, [game.id]: remembered } }));
      await begin(match, replaceWith);
    });
  }

  const foot = (
    <div className="stack">
      <Trouble>{clash || trouble}</Trouble>
      <div className="buttons">
        {shortRounds && (
          <Button disabled={clash !== ''} onClick={() => start({ rounds: shortRounds })}>
            {t(m.startShort({ rounds: shortRounds }))}
          </Button>
        )}
        <Button kind="primary" disabled={clash !== ''} onClick={() => start()}>
          {t(m.start)}
        </Button>
      </div>
    </div>
  );
  return (
    <Screen
      title={house ? printable(house.name) : t(game.name)}
      subtitle={house && t(game.name)}
      onBack={() => leaveFor('play')}
      tools={<RulesButton game={game} options={settled instanceof Failure ? game.settle({}) : settled} />}
      foot={foot}
    >
      <p className="note">{t(game.blurb)}</p>
      <OptionFields game={game} draft={rules} options={openOptions(game).filter(isChief)} onChange={setRules} />
      {humans < players && !game.pureLuck && (
        <Select
          label={fieldLabel(t, 'bots')}
          value={bots}
          choices={LEVELS.map((level) => [level, fieldValue(t, level)])}
          onChange={setBots}
        />
      )}
      <Select
        label={t(m.people)}
        help={humans > 1 ? t(m.aboutPassing) : undefined}
        value={String(humans)}
        choices={times(players, (index) => [String(index + 1), String(index + 1)])}
        onChange={(picked) => setHumans(Number(picked))}
      />
      {humans > 1 &&
        range(humans).map((seat) => (
          <Field key={seat} label={t(setUp.name({ number: seat + 1 }))}>
            {(ties) => (
              <input
                {...ties}
                maxLength={LONGEST_NAME}
                autoCapitalize="words"
                placeholder={t(placeholders.player({ number: seat + 1 }))}
                value={names[seat] ?? ''}
                onChange={({ target }) =>
                  setNames(times(humans, (each) => (each === seat ? target.value : (names[each] ?? ''))))
                }
              />
            )}
          </Field>
        ))}
      {details.length > 0 && (
        <details className="fold">
          <summary>{t(fields.moreRules)}</summary>
          <div className="stack">
            <OptionFields game={game} draft={rules} options={details} hasHelp onChange={setRules} />
          </div>
        </details>
      )}
      {!clash && details.length > 0 && (
        <HouseRulesButtons {...{ game, house, settings }} rules={rememberedDraft(game, rules)} />
      )}
    </Screen>
  );
}

const load = () => openKept('settings');

/** A game's options, its bots and who shares the phone. They are remembered for the next tap on it. */
export const SetUp = ({ game }: { readonly game: Game }): ReactElement => (
  <Loaded load={load}>{(settings) => <Form {...{ game, settings }} />}</Loaded>
);
