import { type ReactElement, useCallback } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { pastMatchCells, verdictOf } from '../../client/words/lobby-text.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { PastMatch } from '../../room/lobby-messages.ts';
import { dayOf } from '../days.ts';
import { useLanguage } from '../language.ts';
import { open } from '../routes.ts';
import { Emblem } from '../widgets/Emblem.tsx';
import { Rows } from '../widgets/Group.tsx';
import { Row } from '../widgets/Row.tsx';
import { Pending } from '../widgets/Screen.tsx';
import { useAnswer } from '../widgets/use-request.ts';
import { TabScreen } from './Tabs.tsx';
import type { LobbyProps } from './use-lobby.ts';

function MatchRow({ match }: { readonly match: PastMatch }): ReactElement {
  const t = useLanguage();
  const [game, verdict, scores] = pastMatchCells(t, match);
  return (
    <Row
      lead={<Emblem game={gameNamed(match.game)} />}
      title={game}
      trail={
        <>
          <span className="pill" data-tone={verdictOf(match) === 'won' ? 'good' : undefined}>
            {verdict}
          </span>
          {t(dayOf(match.endedAt))}
        </>
      }
      onOpen={() => open('match', match.id)}
    >
      {scores}
    </Row>
  );
}

export function History({ lobby }: LobbyProps): ReactElement {
  const t = useLanguage();
  const { value: matches, trouble } = useAnswer(useCallback(() => lobby.ask('history', {}), [lobby]));
  return (
    <TabScreen lobby={lobby} tab="history" title={t(club.history)}>
      {!matches && <Pending trouble={trouble} />}
      {matches?.length === 0 && <p className="note">{t(club.noMatches)}</p>}
      <Rows items={matches ?? []}>{(match) => <MatchRow key={match.id} match={match} />}</Rows>
    </TabScreen>
  );
}
