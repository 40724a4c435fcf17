import { type ReactElement, useCallback } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { figure } from '../../client/words/figure.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { MatchRecord } from '../../records/record.ts';
import type { PastMatch } from '../../room/lobby-messages.ts';
import { worded } from '../../room/wording.ts';
import { dayOf } from '../days.ts';
import { useLanguage } from '../language.ts';
import { LookBack } from '../look-back/LookBack.tsx';
import { leaveFor, open, replaceWith } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { m as widgets } from '../widgets/messages.en.ts';
import { Avatar, Row } from '../widgets/Row.tsx';
import { Pending, Screen } from '../widgets/Screen.tsx';
import { useAnswer } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';
import { useActions } from './Toast.tsx';
import type { LobbyProps } from './use-lobby.ts';

function Result({ lobby, match }: LobbyProps & { readonly match: PastMatch }): ReactElement {
  const t = useLanguage();
  const act = useActions();
  const { id, names, scores, winners, left, drawn, rated, endedAt } = match;
  const game = gameNamed(match.game);
  const hasWon = (seat: number): boolean => winners.includes(seat) && !drawn;
  return (
    <Screen
      title={t(game.name)}
      subtitle={t(m.aboutMatch({ id, rated, day: dayOf(endedAt) }))}
      onBack={() => leaveFor('history')}
    >
      <ul className="rows">
        {names.map((name, seat) => (
          <Row
            key={worded(t, name)}
            lead={<Avatar name={worded(t, name)} isHere={hasWon(seat)} />}
            title={worded(t, name)}
            trail={<span className="final-score">{figure(t, scores[seat])}</span>}
          >
            {left.includes(seat) ? t(m.left) : winners.includes(seat) && t(drawn ? m.drew : m.won)}
          </Row>
        ))}
      </ul>
      <div className="buttons">
        <Button onClick={() => open('match', id, 'replay')}>{t(m.replay)}</Button>
        {!game.pureLuck && <Button onClick={() => open('match', id, 'review')}>{t(m.review)}</Button>}
      </div>
      <Button kind="primary" onClick={() => act(async () => replaceWith('table', await lobby.ask('rematch', { id })))}>
        {t(m.rematch)}
      </Button>
    </Screen>
  );
}

/** What is left of a table that has closed: the member's result there, or with `view`, its replay or review. */
export function MatchScreen({
  lobby,
  id,
  view,
}: LobbyProps & { readonly id: number; readonly view?: string }): ReactElement {
  const t = useLanguage();
  const { value: history, trouble } = useAnswer(useCallback(() => lobby.ask('history', {}), [lobby]));
  const record = useCallback(
    async (): Promise<MatchRecord> => JSON.parse(await lobby.ask('record', { id })),
    [lobby, id],
  );
  const match = history?.find((each) => each.id === id);
  if (history && (view === 'replay' || view === 'review'))
    return <LookBack kind={view} record={record} seat={match?.seat} onBack={() => leaveFor('match', id)} />;
  if (match) return <Result {...{ lobby, match }} />;
  return (
    <Screen title={t(club.tableTitle({ id }))} onBack={() => leaveFor()}>
      {history ? <p>{t(lobby.table(id) ? m.notOver : club.tableClosed)}</p> : <Pending trouble={trouble} />}
      {history && <Button onClick={() => leaveFor()}>{t(widgets.back)}</Button>}
    </Screen>
  );
}
