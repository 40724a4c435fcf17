import { type ReactElement, type ReactNode, useEffect } from 'react';
import { isCalling } from '../../client/words/lobby-text.ts';
import { worded } from '../../room/wording.ts';
import { useLanguage } from '../language.ts';
import { open } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { Avatar } from '../widgets/Row.tsx';
import { Screen } from '../widgets/Screen.tsx';
import { TabBar } from '../widgets/TabBar.tsx';
import { m } from './messages.en.ts';
import { type LobbyProps, useFromLobby } from './use-lobby.ts';

const TABS = [
  { tab: 'tables', icon: 'tile', label: m.tablesTab },
  { tab: 'members', icon: 'people', label: m.membersTab },
  { tab: 'ratings', icon: 'podium', label: m.ratingsTab },
  { tab: 'history', icon: 'clock', label: m.historyTab },
] as const;

type Tab = (typeof TABS)[number]['tab'];

function useTitle(title: string): void {
  useEffect(() => {
    const before = document.title;
    document.title = title;
    return () => {
      document.title = before;
    };
  }, [title]);
}

interface TabScreenProps extends LobbyProps {
  readonly tab: Tab;
  /** The club's name, unless it is given. */
  readonly title?: string;
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** One of the club's four main screens, with the way to the others at its foot. */
export function TabScreen({ lobby, tab: current, title, ...rest }: TabScreenProps): ReactElement {
  const t = useLanguage();
  const [club, name] = [worded(t, lobby.state.clubName), lobby.state.name ?? ''];
  const count = useFromLobby(lobby, () => lobby.tables.filter(isCalling).length);
  useTitle(count > 0 ? t(m.titleWithCalls({ count, club })) : club);
  const profile = (
    <Button kind="quiet" className="profile" onClick={() => open('you')}>
      <span>{name}</span>
      <Avatar name={name} isHere />
      <span className="unseen">{t(m.profile)}</span>
    </Button>
  );
  const badge = count > 0 && (
    <span className="tabs-count" role="img" aria-label={t(m.calls({ count }))}>
      {count}
    </span>
  );
  const tabs = (
    <TabBar
      label={m.tabs}
      tabs={TABS.map(({ tab, ...look }) =>
        tab === 'tables' ? { ...look, badge, route: [] } : { ...look, route: [tab] },
      )}
      current={TABS.findIndex(({ tab }) => tab === current)}
    />
  );
  return <Screen title={title ?? club} tools={profile} foot={tabs} {...rest} />;
}
