import { Lobby } from '../../client/lobby.ts';
import { personalLines } from '../../client/words/lobby-text.ts';
import type { LobbyFeed } from '../../room/lobby-messages.ts';
import { ClubScreens } from '../../terminal/club/ClubScreens.tsx';
import { ClubInLines } from '../../terminal/club/club-in-lines.ts';
import { runSession } from '../../terminal/sessions/connection.ts';
import type { RemoteConnection } from './remote-connection.ts';

/** A member's terminal, as one client of their lobby. */
export function showClub(connection: RemoteConnection, feed: LobbyFeed): Promise<void> {
  const lobby = new Lobby(feed);
  const { language, interactive } = connection.terminal;
  if (interactive && lobby.state.language) language.choose(lobby.state.language);
  language.subscribe((id) => void lobby.ask('language', { id }).catch(() => {}));
  connection.lastWords = () => {
    const { link, isRemembered } = lobby.state;
    // Someone with no key has only their personal code to get their name back with.
    return { lines: link && !isRemembered ? ['', ...personalLines(connection.terminal.t, link)] : [] };
  };
  return runSession(connection, {
    screens: () => <ClubScreens lobby={lobby} />,
    lines: (terminal, signal) => new ClubInLines(terminal, lobby, signal).run(),
  });
}
