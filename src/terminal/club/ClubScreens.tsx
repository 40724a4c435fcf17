import { type ReactNode, useState } from 'react';
import type { Lobby } from '../../client/lobby.ts';
import type { Preferences } from '../../client/play/preferences.ts';
import { NamePrompt } from '../widgets/NamePrompt.tsx';
import { LobbyScreen } from './LobbyScreen.tsx';
import { takeName } from './take-name.ts';

/** A question for a newcomer, and then the lobby. */
export function ClubScreens({ lobby }: { readonly lobby: Lobby }): ReactNode {
  const [name, setName] = useState(lobby.state.name);
  const [preferences] = useState((): Preferences => {
    const own: Preferences = {
      speed: 'normal',
      marks: true,
      remember: async (changes) => void Object.assign(own, changes),
    };
    return own;
  });
  if (name !== null) return <LobbyScreen lobby={lobby} preferences={preferences} />;
  return (
    <NamePrompt
      title={`Welcome to ${lobby.state.clubName}`}
      note="The other members will know you by it."
      keys={[
        ['enter', 'join'],
        ['ctrl-c', 'leave'],
      ]}
      take={async (typed) => {
        const verdict = await takeName(lobby, typed);
        setName(lobby.state.name);
        return verdict;
      }}
    />
  );
}
