import { type ReactElement, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { noteFor } from '../../client/club/tables.ts';
import { rulesOf, seatText } from '../../client/words/lobby-text.ts';
import type { Seat } from '../../core/game/game.ts';
import { USUAL_LEVEL } from '../../core/match/seats.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { TableEntry } from '../../room/lobby-messages.ts';
import { useLanguage } from '../language.ts';
import { leaveFor } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { ChatCard } from '../widgets/ChatCard.tsx';
import { Avatar, Row } from '../widgets/Row.tsx';
import { RulesButton } from '../widgets/RulesButton.tsx';
import { Screen } from '../widgets/Screen.tsx';
import { useRedrawOn } from '../widgets/use-redraw.ts';
import { GiveUp } from './GiveUp.tsx';
import { m } from './messages.en.ts';
import { PlayAloneRow } from './PlayAloneRow.tsx';
import { PushRow } from './PushRow.tsx';
import { Sides } from './Sides.tsx';
import { useActions } from './Toast.tsx';
import type { LobbyProps } from './use-lobby.ts';

function SeatRow({ table, seat }: { readonly table: TableEntry; readonly seat: Seat }): ReactElement {
  const t = useLanguage();
  const entry = table.seats[seat];
  const isAwaited = table.awaited.includes(seat);
  const title = seatText(t, entry);
  return (
    <Row
      lead={<Avatar name={entry.name === null ? entry.keptFor : title} isHere={entry.name !== null && !isAwaited} />}
      title={title}
      trail={isAwaited && t(m.notHere)}
    />
  );
}

/** A table that is filling, or waits for its members. While it fills it has the lobby's chat, where players are found. */
export function BeforePlay({ lobby, table }: LobbyProps & { readonly table: TableEntry }): ReactElement {
  const t = useLanguage();
  const act = useActions();
  const [isGivingUp, setGivingUp] = useState(false);
  const { id, options, own, free, isFull, hasBegun } = table;
  const game = gameNamed(table.game);
  useRedrawOn(lobby);

  const stand = (): void => act(() => lobby.ask('stand', { id }).then(() => leaveFor()));
  const foot = (own ?? free) !== null && (
    <div className="stack">
      <div className="buttons">
        {free !== null && (
          <Button kind="primary" onClick={() => act(() => lobby.ask('join', { id }))}>
            {t(m.sitDown)}
          </Button>
        )}
        {own !== null && !hasBegun && <Button onClick={stand}>{t(m.stand)}</Button>}
        {own !== null && <Button onClick={() => setGivingUp(true)}>{t(hasBegun ? m.giveUp : m.callOff)}</Button>}
      </div>
    </div>
  );
  const aside = (
    <>
      <ChatCard chat={lobby.chat} />
      <details className="fold">
        <summary>{t(m.fairDeal)}</summary>
        <p className="note">
          {t(club.seedHash)} <code className="seed-hash">{table.seedHash}</code>
        </p>
      </details>
    </>
  );
  return (
    <Screen
      title={t(game.name)}
      subtitle={t(club.tableTitle({ id }))}
      onBack={() => leaveFor()}
      tools={<RulesButton {...{ game, options }} />}
      {...{ foot, aside }}
    >
      <div>
        <p className="waiting" role="status">
          {noteFor(t, table)}
        </p>
        <p className="note">{rulesOf(t, table)}</p>
      </div>
      <Sides {...{ game, options }} viewer={own ?? free}>
        {(seats) => (
          <ul className="rows">
            {seats.map((seat) => (
              <SeatRow key={seat} {...{ table, seat }} />
            ))}
          </ul>
        )}
      </Sides>
      {own !== null && !isFull && (
        <Button
          kind={table.seats.some(({ keptFor }) => keptFor) ? 'plain' : 'primary'}
          onClick={() => act(() => lobby.ask('start', { id, level: USUAL_LEVEL }))}
        >
          {t(m.startWithBots)}
        </Button>
      )}
      {own !== null && (
        <ul className="rows">
          <PlayAloneRow />
          <PushRow lobby={lobby} />
        </ul>
      )}
      {isGivingUp && <GiveUp {...{ lobby, id }} onCalledOff={leaveFor} onClose={() => setGivingUp(false)} />}
    </Screen>
  );
}
