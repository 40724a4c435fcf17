import { type ReactElement, useState } from 'react';
import { draftOf } from '../../client/menu/draft.ts';
import type { HouseRules } from '../../client/menu/house-rules.ts';
import type { Keeper } from '../../client/pad/keeper.ts';
import type { Scorecard } from '../../client/pad/scorecard.ts';
import { readSetup } from '../../client/pad/setup.ts';
import type { Draft } from '../../client/words/fields.ts';
import type { Game } from '../../core/game/game.ts';
import { printable } from '../../core/util/text.ts';
import { findGame } from '../../games/catalogue.ts';
import { PAD_GAMES } from '../../games/pads.ts';
import { useLanguage } from '../language.ts';
import { leaveFor, open, replaceWith, useRoute } from '../routes.ts';
import { Emblem } from '../widgets/Emblem.tsx';
import { Trouble } from '../widgets/Screen.tsx';
import { m } from './messages.en.ts';
import { SetupForm } from './SetupForm.tsx';

interface NewMatchProps {
  readonly keeper: Keeper;
  /** The form begins as this match was set up. */
  readonly last: Scorecard | undefined;
  readonly houseRules: readonly HouseRules[];
}

interface Picked {
  readonly game: Game;
  readonly draft: Draft;
  readonly house?: HouseRules;
}

export function NewMatch({ keeper, last, houseRules }: NewMatchProps): ReactElement {
  const t = useLanguage();
  const isFirstScreen = useRoute().length === 1;
  const [picked, setPicked] = useState<Picked>(() =>
    last ? { game: last.game, draft: draftOf(last) } : { game: PAD_GAMES[0], draft: {} },
  );
  const [isUnusable, setUnusable] = useState(false);
  const known = houseRules.filter(({ game }) => PAD_GAMES.some((each) => each === findGame(game)));

  function pick(next: Picked | null): void {
    setUnusable(next === null);
    if (next) setPicked(next);
  }

  function pickRules(house: HouseRules): void {
    const setup = readSetup(house);
    pick(setup && { game: setup.game, draft: draftOf(setup), house });
  }

  return (
    <SetupForm
      title={t(isFirstScreen ? m.title : m.newMatch)}
      action={t(m.start)}
      game={picked.game}
      draft={picked.draft}
      names={last?.match.names ?? []}
      onDraft={(draft) => pick({ game: picked.game, draft })}
      onBack={() => (isFirstScreen ? leaveFor('play') : leaveFor('pad'))}
      onSubmit={async (setup) => (isFirstScreen ? open : replaceWith)('pad', await keeper.begin(setup, Date.now()))}
    >
      <Trouble>{keeper.complaint && isFirstScreen ? t(keeper.complaint) : ''}</Trouble>
      <fieldset className="pad-games" aria-label={t(m.game)}>
        {PAD_GAMES.map((game) => (
          <button
            key={game.id}
            type="button"
            aria-pressed={game === picked.game}
            onClick={() => game !== picked.game && pick({ game, draft: {} })}
          >
            <Emblem game={game} />
            {t(game.name)}
          </button>
        ))}
      </fieldset>
      {known.length > 0 && (
        <section className="stack group">
          <h2>{t(m.houseRules)}</h2>
          <div className="pad-chips">
            {known.map((house) => (
              <button
                key={house.name}
                type="button"
                aria-pressed={house === picked.house}
                onClick={() => pickRules(house)}
              >
                {printable(house.name)}
              </button>
            ))}
          </div>
          <Trouble>{isUnusable ? t(m.unusableRules) : ''}</Trouble>
        </section>
      )}
    </SetupForm>
  );
}

export function ChangeRules({ keeper, card }: { readonly keeper: Keeper; readonly card: Scorecard }): ReactElement {
  const t = useLanguage();
  const [draft, setDraft] = useState(() => draftOf(card));
  const { game, match } = card;
  const leave = (): void => leaveFor('pad', match.startedAt);
  return (
    <SetupForm
      title={t(m.rulesAndNames)}
      action={t(m.save)}
      {...{ game, draft }}
      names={match.names}
      isUnderWay={match.entries.length > 0}
      onDraft={setDraft}
      onBack={leave}
      onSubmit={(setup) => keeper.amend(match, setup).then(leave)}
    >
      {match.entries.length > 0 && <p className="note">{t(m.aboutChanges)}</p>}
    </SetupForm>
  );
}
