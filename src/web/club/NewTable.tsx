import { type ReactElement, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { CLOCKS, wouldBeRated } from '../../client/club/tables.ts';
import { readClock, USUAL_CLOCK } from '../../client/words/duration.ts';
import { m as fields } from '../../client/words/fields.en.ts';
import { type Draft, openOptions } from '../../client/words/fields.ts';
import type { Game } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import { Failure } from '../../core/util/errors.ts';
import { times } from '../../core/util/lists.ts';
import { presenterFor } from '../../games/presenters.ts';
import type { SeatRequest } from '../../room/lobby-messages.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import { useLanguage } from '../language.ts';
import { leaveFor, replaceWith } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { Select } from '../widgets/Field.tsx';
import { GameField } from '../widgets/GameField.tsx';
import { OptionFields, settleDraft } from '../widgets/OptionFields.tsx';
import { RulesButton } from '../widgets/RulesButton.tsx';
import { Pending, Screen, Trouble } from '../widgets/Screen.tsx';
import { troubleText, useAttempts } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';
import { SeatFields } from './SeatFields.tsx';
import { type LobbyProps, useLastGame } from './use-lobby.ts';

const clockLabel = (clock: string): Message =>
  m.clockChoice({ count: Number.parseInt(clock, 10), unit: clock.at(-1) as 's' | 'm' | 'h' | 'd' });

interface NewTableProps extends LobbyProps {
  /** The member for whom a seat is kept at first. */
  readonly invited?: string;
}

function Form({ lobby, invited, first }: NewTableProps & { readonly first: Game }): ReactElement {
  const t = useLanguage();
  const [game, setGame] = useState(first);
  const [draft, setDraft] = useState<Draft>({});
  const [picked, setPicked] = useState<readonly SeatRequest[]>(invited ? ['me', { member: invited }] : ['me']);
  const [clock, setClock] = useState(USUAL_CLOCK);
  const { trouble, attempt } = useAttempts();

  const settled = settleDraft(game, draft);
  const clash = settled instanceof Failure ? troubleText(t, settled) : '';
  const options = settled instanceof Failure ? game.settle({}) : settled;
  const seats = times(options.players, (seat) => picked[seat] ?? 'open');
  const request = { game: game.id, options, seats, turnMs: readClock(clock) };
  const isRated = wouldBeRated(request);
  const isChief = ({ key }: { readonly key: string }): boolean =>
    ['players', presenterFor(game).mainOption].includes(key);
  const details = openOptions(game).filter((option) => !isChief(option));

  function changeGame(next: Game): void {
    setGame(next);
    setDraft({});
  }

  const foot = (
    <div className="stack">
      <Trouble>{clash || trouble}</Trouble>
      <div className="opening">
        <span className="pill" role="status" data-tone={isRated ? 'good' : undefined}>
          {t(isRated ? club.rated : club.notRated)}
        </span>
        <Button
          kind="primary"
          disabled={clash !== ''}
          onClick={() => attempt(async () => replaceWith('table', await lobby.ask('open', request)))}
        >
          {t(m.openIt)}
        </Button>
      </div>
    </div>
  );
  return (
    <Screen
      title={t(club.newTable)}
      onBack={() => leaveFor()}
      tools={<RulesButton {...{ game, options }} />}
      foot={foot}
    >
      <GameField game={game} help={t(game.blurb)} onChange={changeGame} />
      <OptionFields {...{ game, draft }} options={openOptions(game).filter(isChief)} onChange={setDraft} />
      {!clash && <SeatFields {...{ lobby, game, options, seats }} onChange={setPicked} />}
      <Select
        label={t(m.clock)}
        help={isCorrespondence(request.turnMs) ? t(m.byTurns) : undefined}
        value={clock}
        choices={CLOCKS.map((each) => [each, t(clockLabel(each))])}
        onChange={setClock}
      />
      {details.length > 0 && (
        <details className="fold">
          <summary>{t(fields.moreRules)}</summary>
          <div className="stack">
            <OptionFields {...{ game, draft }} options={details} hasHelp onChange={setDraft} />
          </div>
        </details>
      )}
      {!isRated && <p className="note">{t(m.whenRated)}</p>}
    </Screen>
  );
}

/** The form for a table: the game, who sits where, the clock, and the game's own rules. */
export function NewTable(props: NewTableProps): ReactElement {
  const t = useLanguage();
  const game = useLastGame(props.lobby);
  if (game) return <Form {...props} first={game} />;
  return (
    <Screen title={t(club.newTable)} onBack={() => leaveFor()}>
      <Pending />
    </Screen>
  );
}
