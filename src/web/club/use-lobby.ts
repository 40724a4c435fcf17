import { useCallback, useSyncExternalStore } from 'react';
import type { Lobby } from '../../client/lobby.ts';
import type { Game } from '../../core/game/game.ts';
import { findGame, USUAL_GAME } from '../../games/catalogue.ts';
import { useAnswer } from '../widgets/use-request.ts';

export interface LobbyProps {
  readonly lobby: Lobby;
}

/** One thing that the lobby knows. A busy club changes all the time, and this draws again only when that thing does. */
export function useFromLobby<T>(lobby: Lobby, read: () => T): T {
  const subscribe = useCallback((listener: () => void) => lobby.subscribe(listener), [lobby]);
  return useSyncExternalStore(subscribe, read);
}

/** The game that the member played last. Undefined until the club has said. */
export function useLastGame(lobby: Lobby): Game | undefined {
  const { value, trouble } = useAnswer(useCallback(() => lobby.ask('history', { most: 1 }), [lobby]));
  if (!value && !trouble) return undefined;
  return findGame(value?.at(0)?.game ?? '') ?? USUAL_GAME;
}
