import type { Lobby } from '../../room/lobby.ts';
import type { Session } from '../sessions/connection.ts';
import { ClubScreens } from './ClubScreens.tsx';
import { ClubInLines } from './club-in-lines.ts';

export const clubSession = (lobby: Lobby): Session => ({
  screens: () => <ClubScreens lobby={lobby} />,
  lines: (terminal, signal) => new ClubInLines(terminal, lobby, signal).run(),
});
