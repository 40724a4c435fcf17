import { type ReactNode, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { takeName } from '../../client/club/take-name.ts';
import type { Lobby } from '../../client/lobby.ts';
import type { Preferences } from '../../client/play/preferences.ts';
import { useNavigation } from '../tty/App.tsx';
import { NamePrompt } from '../widgets/NamePrompt.tsx';
import { LobbyScreen } from './LobbyScreen.tsx';
import { m } from './screens.en.ts';

/** A question for a newcomer, and then the lobby. */
export function ClubScreens({ lobby }: { readonly lobby: Lobby }): ReactNode {
  const { t } = useNavigation();
  const [name, setName] = useState(lobby.state.name);
  const [preferences] = useState((): Preferences => {
    const remembered: Preferences = {
      speed: 'normal',
      marks: true,
      remember: async (changes) => void Object.assign(remembered, changes),
    };
    return remembered;
  });
  if (name !== null) return <LobbyScreen lobby={lobby} preferences={preferences} />;
  return (
    <NamePrompt
      title={t(club.welcome({ club: lobby.state.clubName }))}
      note={t(club.nameNote)}
      keys={[
        ['enter', m.joinTip],
        ['ctrl-c', m.leaveTip],
      ]}
      take={async (typed) => {
        const verdict = await takeName(t, lobby, typed);
        setName(lobby.state.name);
        return verdict;
      }}
    />
  );
}
