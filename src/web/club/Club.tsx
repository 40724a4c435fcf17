import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { Lobby } from '../../client/lobby.ts';
import { quietly } from '../../core/util/errors.ts';
import { findGame } from '../../games/catalogue.ts';
import type { LobbyFeed } from '../../room/lobby-messages.ts';
import { language, speak, useLanguage } from '../language.ts';
import { open, useIsAlone, useRoute } from '../routes.ts';
import { Door } from '../widgets/Door.tsx';
import { NameForm } from '../widgets/NameForm.tsx';
import { AtTable } from './AtTable.tsx';
import { History } from './History.tsx';
import { LobbyScreen } from './LobbyScreen.tsx';
import { MatchScreen } from './MatchScreen.tsx';
import { Members } from './Members.tsx';
import { m } from './messages.en.ts';
import { NewTable } from './NewTable.tsx';
import { Profile, Welcome } from './Profile.tsx';
import { renewPush, tellWhenHidden } from './push.ts';
import { Ratings } from './Ratings.tsx';
import { WithToast } from './Toast.tsx';
import { type LobbyProps, useFromLobby } from './use-lobby.ts';
import './club.css';

function Routed({ lobby }: LobbyProps): ReactElement {
  const [screen, subject = '', detail = ''] = useRoute();
  const id = /^[1-9]\d{0,8}$/.test(subject) ? Number(subject) : null;
  if (screen === 'table' && id) return <AtTable key={id} {...{ lobby, id }} />;
  if (screen === 'match' && id) return <MatchScreen key={id} {...{ lobby, id }} view={detail} />;
  if (screen === 'new') return <NewTable lobby={lobby} invited={quietly(() => decodeURIComponent(subject))} />;
  if (screen === 'members') return <Members lobby={lobby} />;
  if (screen === 'ratings') return <Ratings lobby={lobby} game={findGame(subject)} />;
  if (screen === 'history') return <History lobby={lobby} />;
  if (screen === 'you') return <Profile lobby={lobby} />;
  return <LobbyScreen lobby={lobby} />;
}

/** Whether the page was opened by a link. After a reload, or Back, its address says where the member wants to be. */
const cameByLink = (): boolean =>
  performance
    .getEntriesByType('navigation')
    .every((entry) => (entry as PerformanceNavigationTiming).type === 'navigate');

/** A question for a newcomer, their personal link, and then the screen that the address names. */
export function Club({ feed }: { readonly feed: LobbyFeed }): ReactNode {
  const t = useLanguage();
  const isAtStart = useRoute().length === 0;
  const isAlone = useIsAlone();
  const [lobby] = useState(() => new Lobby(feed));
  const [returnTo] = useState(() => (isAtStart && cameByLink() ? lobby.state.returnTo : null));
  const name = useFromLobby(lobby, () => lobby.state.name);
  const [isNew, setNew] = useState(false);
  useEffect(() => {
    if (returnTo !== null) open('table', returnTo);
  }, [returnTo]);
  useEffect(() => {
    if (lobby.state.language) speak(lobby.state.language).catch(reportError);
    return language.subscribe((id) => void lobby.ask('language', { id }).catch(() => {}));
  }, [lobby]);
  useEffect(() => {
    if (name === null) return;
    renewPush(lobby).catch(() => {});
    return tellWhenHidden(lobby);
  }, [lobby, name]);

  if (isAlone && (name === null || isNew)) return null;
  if (name === null) {
    if (!isNew) setNew(true);
    return (
      <Door title={t(club.welcome({ club: lobby.state.clubName }))}>
        <NameForm note={t(club.nameNote)} action={t(m.join)} take={(typed) => lobby.ask('name', { name: typed })} />
      </Door>
    );
  }
  if (isNew) return <Welcome {...{ lobby, name }} onDone={() => setNew(false)} />;
  return <WithToast lobby={lobby}>{!isAlone && <Routed lobby={lobby} />}</WithToast>;
}
