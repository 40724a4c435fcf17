import { type ReactElement, useEffect, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { againstBots, soonestTick } from '../../client/club/tables.ts';
import { GROUP_NAMES, groupOf, inLobbyOrder, missedResultText } from '../../client/words/lobby-text.ts';
import { runs } from '../../core/util/lists.ts';
import { useLanguage } from '../language.ts';
import { open } from '../routes.ts';
import { ChatCard } from '../widgets/ChatCard.tsx';
import { Emblem } from '../widgets/Emblem.tsx';
import { Group, Rows } from '../widgets/Group.tsx';
import { Icon } from '../widgets/Icon.tsx';
import { Row } from '../widgets/Row.tsx';
import { useRedrawAfter, useRedrawOn } from '../widgets/use-redraw.ts';
import { GiveUp } from './GiveUp.tsx';
import { m } from './messages.en.ts';
import { PlayAloneRow } from './PlayAloneRow.tsx';
import { TableRow } from './TableRow.tsx';
import { TabScreen } from './Tabs.tsx';
import { useActions } from './Toast.tsx';
import { type LobbyProps, useLastGame } from './use-lobby.ts';

/** Other people's tables must not push the rest of the lobby out of reach. */
const OTHERS_AT_FIRST = 3;

function NewTables({ lobby }: LobbyProps): ReactElement {
  const t = useLanguage();
  const act = useActions();
  const game = useLastGame(lobby);
  const request = game && againstBots(game);
  const plus = (
    <span className="emblem felt">
      <Icon name="plus" />
    </span>
  );
  return (
    <Group heading={t(club.newTable)}>
      <ul className="rows">
        <Row lead={plus} title={t(m.openTable)} onOpen={() => open('new')}>
          {t(m.aboutOpening)}
        </Row>
        {request && (
          <Row
            lead={<Emblem game={game} />}
            title={t(club.playBots({ game: game.name, bots: request.seats.length - 1 }))}
            onOpen={() => act(async () => open('table', await lobby.ask('open', request)))}
          >
            {t(m.atOnce)}
          </Row>
        )}
        <PlayAloneRow />
      </ul>
    </Group>
  );
}

/** Every table, with those that wait for the member first, and beside them who is here and the chat. */
export function LobbyScreen({ lobby }: LobbyProps): ReactElement {
  const t = useLanguage();
  const [givingUp, setGivingUp] = useState<number | null>(null);
  const tables = inLobbyOrder(lobby.tables);
  const { crowd, missedResults } = lobby.state;
  useRedrawOn(lobby);
  useRedrawAfter(soonestTick(lobby, tables));
  useEffect(() => void lobby.ask('settle', {}).catch(() => {}), [lobby]);

  const groups = runs(tables, (earlier, later) => groupOf(earlier) === groupOf(later)).map((items) => {
    const [{ own }] = items;
    const group = groupOf(items[0]);
    return (
      <Group key={group} heading={t(GROUP_NAMES[group])}>
        <Rows items={items} first={own === null ? OTHERS_AT_FIRST : undefined}>
          {(table) => <TableRow key={table.id} {...{ lobby, table }} onGiveUp={() => setGivingUp(table.id)} />}
        </Rows>
      </Group>
    );
  });
  const people = (
    <Group heading={t(club.crowd(crowd))}>
      <p className="crowd">{t(m.crowdNames(crowd))}</p>
      <ChatCard chat={lobby.chat} />
    </Group>
  );
  return (
    <TabScreen lobby={lobby} tab="tables" aside={people}>
      {groups.filter(({ key }) => key !== 'toWatch')}
      {missedResults.length > 0 && (
        <ul className="rows">
          {missedResults.map((match) => (
            <Row key={match.id} title={missedResultText(t, match)} onOpen={() => open('match', match.id)} />
          ))}
        </ul>
      )}
      <NewTables lobby={lobby} />
      {groups.filter(({ key }) => key === 'toWatch')}
      {givingUp !== null && <GiveUp lobby={lobby} id={givingUp} onClose={() => setGivingUp(null)} />}
    </TabScreen>
  );
}
