import { Fragment, type ReactElement } from 'react';
import { groupOf, isCalling, rulesOf, seatText, timeLeft } from '../../client/words/lobby-text.ts';
import { sidesOf } from '../../core/game/game.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { TableEntry } from '../../room/lobby-messages.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { Emblem } from '../widgets/Emblem.tsx';
import { goToTable, wayTo } from './go-to-table.ts';
import { m } from './messages.en.ts';
import { useActions } from './Toast.tsx';
import type { LobbyProps } from './use-lobby.ts';
import './table-row.css';

/** Who sits at a table, with partners side by side. */
function Seating({ table: { game, options, seats } }: { readonly table: TableEntry }): ReactElement {
  const t = useLanguage();
  const sides = sidesOf(gameNamed(game), options);
  return (
    <span className="seating">
      {sides.map((side, index) => (
        <Fragment key={side[0]}>
          {index > 0 && (sides.length === 2 || side.length > 1) && t(m.versus)}
          <span>
            {side.map((seat) => (
              <bdi key={seat} data-empty={seats[seat].name === null}>
                {seatText(t, seats[seat])}
              </bdi>
            ))}
          </span>
        </Fragment>
      ))}
    </span>
  );
}

interface TableRowProps extends LobbyProps {
  readonly table: TableEntry;
  onGiveUp(): void;
}

export function TableRow({ lobby, table, onGiveUp }: TableRowProps): ReactElement {
  const t = useLanguage();
  const act = useActions();
  const [game, group] = [gameNamed(table.game), groupOf(table)];
  return (
    <li className="table-row">
      <button type="button" className="row" onClick={() => act(() => goToTable(lobby, table))}>
        <Emblem game={game} />
        <span className="row-words">
          <b>{t(game.name)}</b>
          <span className="note">{rulesOf(t, table)}</span>
        </span>
        <span className="row-trail">
          <span className="pill" data-tone={isCalling(table) ? 'good' : undefined}>
            {t(wayTo(table))}
          </span>
          {timeLeft(t, lobby.leftMsAt(table))}
        </span>
        <Seating table={table} />
      </button>
      {group === 'keptForYou' && (
        <Button kind="quiet" onClick={() => act(() => lobby.ask('stand', { id: table.id }))}>
          {t(m.decline)}
        </Button>
      )}
      {/* Going to a table that waits may start its clock, so the way out of it is here too. */}
      {group === 'waitingForYou' && (
        <Button kind="quiet" onClick={onGiveUp}>
          {t(table.hasBegun ? m.giveUp : m.callOff)}
        </Button>
      )}
    </li>
  );
}
