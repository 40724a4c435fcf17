import { createContext, type ReactElement, type ReactNode, useContext, useEffect, useState } from 'react';
import { newsText, rulesOf } from '../../client/words/lobby-text.ts';
import type { LobbyEvent } from '../../room/lobby-messages.ts';
import { useLanguage } from '../language.ts';
import { useIsAlone } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { troubleText, useAttempts } from '../widgets/use-request.ts';
import { goToTable, wayTo } from './go-to-table.ts';
import { m } from './messages.en.ts';
import { type LobbyProps, useFromLobby } from './use-lobby.ts';
import './toast.css';

type Act = (action: () => Promise<unknown>) => void;

const ActContext = createContext<Act>(() => {});

/** Runs one action at a time. If the club refuses it, a toast says why. */
export const useActions = (): Act => useContext(ActContext);

type Toast = Extract<LobbyEvent, { kind: 'news' }> | { readonly kind: 'refusal'; readonly error: unknown };

const SHOWN_FOR_MS = 15_000;

/** Tells a member of their tables' news and of refusals, over any screen. */
export function WithToast({ lobby, children }: LobbyProps & { readonly children: ReactNode }): ReactElement {
  const t = useLanguage();
  const [toast, setToast] = useState<Toast | null>(null);
  const { attempt } = useAttempts((error) => setToast({ kind: 'refusal', error }));
  const callsTo = toast?.kind === 'news' && toast.news.kind !== 'called-off' ? toast.table.id : null;
  const table = useFromLobby(lobby, () => lobby.table(callsTo));
  const atTable = useFromLobby(lobby, () => lobby.atTable);
  // The end of a match shows the offer of its rematch itself.
  const isStale = callsTo !== null && (!table || (atTable !== null && [table.id, table.rematchOf].includes(atTable)));
  if (isStale) setToast(null);

  // The lobby would show a table that waits for the member, but they cannot see that while they play alone.
  const isAlone = useIsAlone();
  useEffect(() => {
    const waiting = isAlone && lobby.tables.find(({ own, awaited }) => own !== null && awaited.includes(own));
    if (waiting) setToast({ kind: 'news', table: waiting, news: { kind: 'ready' } });
  }, [lobby, isAlone]);
  useEffect(() => lobby.subscribe((event) => event.kind === 'news' && setToast(event)), [lobby]);
  useEffect(() => {
    // Others are waiting at a table that is ready, so that stays until it is answered.
    const stays = toast?.kind === 'news' && toast.news.kind === 'ready';
    const timer = toast && !stays ? setTimeout(() => setToast(null), SHOWN_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [toast]);

  const act: Act = (action) =>
    attempt(() => {
      setToast(null);
      return action();
    });
  const text = toast && (toast.kind === 'news' ? newsText(t, toast.table, toast.news) : troubleText(t, toast.error));
  return (
    <ActContext value={act}>
      {children}
      <div role="alert">
        {text && (
          <div key={text} className="club-toast">
            <p>
              {text} {table && <span className="note">{rulesOf(t, table)}</span>}
            </p>
            {table && (
              <Button kind="primary" onClick={() => act(() => goToTable(lobby, table))}>
                {t(wayTo(table))}
              </Button>
            )}
            <Button kind="quiet" icon="close" aria-label={t(m.dismiss)} onClick={() => setToast(null)} />
          </div>
        )}
      </div>
    </ActContext>
  );
}
