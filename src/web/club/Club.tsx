import { type ReactElement, useState } from 'react';
import { Lobby } from '../../client/lobby.ts';
import type { LobbyFeed } from '../../room/lobby-messages.ts';
import { worded } from '../../room/wording.ts';
import { useLanguage } from '../language.ts';
import { Door } from '../widgets/Door.tsx';

export function Club({ feed }: { readonly feed: LobbyFeed }): ReactElement {
  const [lobby] = useState(() => new Lobby(feed));
  return <Door title={worded(useLanguage(), lobby.state.clubName)} />;
}
