import type { ReactElement } from 'react';
import { groupOf, isCalling, rulesOf, seatText, timeLeft } from '../../client/words/lobby-text.ts';
import { sidesOf } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { TableEntry } from '../../room/lobby-messages.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { Emblem } from '../widgets/Emblem.tsx';
import { Row } from '../widgets/Row.tsx';
import { goToTable, wayTo } from './go-to-table.ts';
import { m } from './messages.en.ts';
import { useActions } from './Notices.tsx';
import type { LobbyProps } from './use-lobby.ts';

interface TableRowProps extends LobbyProps {
  readonly table: TableEntry;
  onGiveUp(): void;
}

export function TableRow({ lobby, table, onGiveUp }: TableRowProps): ReactElement {
  const t = useLanguage();
  const act = useActions();
  const { id, seats, options } = table;
  const [game, group] = [gameNamed(table.game), groupOf(table)];
  const sides = sidesOf(game, options).map((side) => side.map((seat) => seatText(t, seats[seat])));
  const refusal = (label: Message, onClick: () => void): ReactElement => (
    <Button kind="quiet" icon="close" aria-label={t(label)} onClick={onClick} />
  );
  // Going to a table that waits may start its clock, so the way out of it is here too.
  const tool =
    group === 'keptForYou'
      ? refusal(m.decline({ id }), () => act(() => lobby.ask('stand', { id })))
      : group === 'waitingForYou' && refusal(m.giveUpTable({ id }), onGiveUp);
  return (
    <Row
      lead={<Emblem game={game} />}
      title={t(game.name)}
      trail={
        <>
          <span className="pill" data-tone={isCalling(table) ? 'good' : undefined}>
            {t(wayTo(table))}
          </span>
          {timeLeft(t, lobby.leftMsAt(table))}
        </>
      }
      tool={tool}
      onOpen={() => act(() => goToTable(lobby, table))}
    >
      <span className="table-players">{t(m.players({ sides }))}</span>
      {rulesOf(t, table)}
    </Row>
  );
}
