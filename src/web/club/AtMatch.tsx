import { type ReactElement, useState } from 'react';
import type { LobbySitting } from '../../client/lobby.ts';
import { newsText } from '../../client/words/lobby-text.ts';
import type { Message } from '../../core/language/message.ts';
import type { TableEntry } from '../../room/lobby-messages.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import { useLanguage } from '../language.ts';
import { leaveFor, open, replaceWith } from '../routes.ts';
import { type Command, TablePage } from '../table/TablePage.tsx';
import { GiveUp } from './GiveUp.tsx';
import { m } from './messages.en.ts';
import { PeopleAtTable } from './PeopleAtTable.tsx';
import { useActions } from './Toast.tsx';
import { type LobbyProps, useFromLobby } from './use-lobby.ts';

interface AtMatchProps extends LobbyProps {
  readonly id: number;
  /** Undefined once the match is over. */
  readonly table: TableEntry | undefined;
  readonly sitting: LobbySitting;
}

/** A match of the club, played or watched. */
export function AtMatch({ lobby, id, table, sitting }: AtMatchProps): ReactElement {
  const t = useLanguage();
  const act = useActions();
  const [sheet, setSheet] = useState<'give-up' | 'people' | null>(null);
  const offer = useFromLobby(lobby, () =>
    lobby.tables.find(({ rematchOf, free, seats }) => rematchOf === id && free !== null && seats[free].keptFor),
  );
  const { own, publicView } = sitting.seat;
  const isPlayer = own.length > 0;
  const command = (label: Message, key: string | undefined, run: () => void): Command => ({
    label: t(label),
    key,
    run,
  });
  const rematch = (): void => act(async () => replaceWith('table', await lobby.ask('rematch', { id })));
  const commands = [
    command(m.atThisTable, undefined, () => setSheet('people')),
    ...(isPlayer && table ? [command(m.giveUp, 'g', () => setSheet('give-up'))] : []),
  ];
  const afterMatch = [
    ...(isPlayer ? [command(offer ? m.acceptRematch : m.rematch, 'n', rematch)] : []),
    command(m.replay, 'r', () => open('match', id, 'replay')),
    ...(isPlayer && !publicView.game.pureLuck ? [command(m.review, 'v', () => open('match', id, 'review'))] : []),
  ];
  const leaving = table && t(isCorrespondence(table.turnMs) ? m.leavingByTurns : m.leavingLive);
  return (
    <>
      <TablePage {...sitting} {...{ commands, afterMatch, leaving }} onLeave={() => leaveFor()}>
        <p role="status">{offer && newsText(t, offer, { kind: 'kept' })}</p>
      </TablePage>
      {sheet === 'give-up' && <GiveUp {...{ lobby, id }} onCalledOff={leaveFor} onClose={() => setSheet(null)} />}
      {sheet === 'people' && <PeopleAtTable {...{ lobby, id }} onClose={() => setSheet(null)} />}
    </>
  );
}
