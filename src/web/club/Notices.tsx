import { createContext, type ReactElement, type ReactNode, useContext, useEffect, useRef, useState } from 'react';
import { newsText, rulesOf } from '../../client/words/lobby-text.ts';
import type { LobbyEvent } from '../../room/lobby-messages.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { troubleText } from '../widgets/use-request.ts';
import { goToTable, wayTo } from './go-to-table.ts';
import { m } from './messages.en.ts';
import { type LobbyProps, useFromLobby } from './use-lobby.ts';
import './notices.css';

type Act = (action: () => Promise<unknown>) => void;

const ActContext = createContext<Act>(() => {});

/** Runs one action at a time. If the club refuses it, a notice says why. */
export const useActions = (): Act => useContext(ActContext);

type Notice = Extract<LobbyEvent, { kind: 'news' }> | { readonly kind: 'refusal'; readonly error: unknown };

const SHOWN_FOR_MS = 15_000;

/** Tells a member of their tables' news and of refusals, over any screen. */
export function Notices({ lobby, children }: LobbyProps & { readonly children: ReactNode }): ReactElement {
  const t = useLanguage();
  const [notice, setNotice] = useState<Notice | null>(null);
  const isBusy = useRef(false);
  const callsTo = notice?.kind === 'news' && notice.news.kind !== 'called-off' ? notice.table.id : null;
  const table = useFromLobby(lobby, () => lobby.table(callsTo));
  const atTable = useFromLobby(lobby, () => lobby.atTable);
  // The end of a match shows the offer of its rematch itself.
  const isStale = callsTo !== null && (!table || (atTable !== null && [table.id, table.rematchOf].includes(atTable)));
  if (isStale) setNotice(null);

  useEffect(() => lobby.subscribe((event) => event.kind === 'news' && setNotice(event)), [lobby]);
  useEffect(() => {
    const timer = notice ? setTimeout(() => setNotice(null), SHOWN_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);

  const act: Act = (action) => {
    if (isBusy.current) return;
    isBusy.current = true;
    setNotice(null);
    action()
      .catch((error: unknown) => setNotice({ kind: 'refusal', error }))
      .finally(() => {
        isBusy.current = false;
      });
  };
  const text =
    notice && (notice.kind === 'news' ? newsText(t, notice.table, notice.news) : troubleText(t, notice.error));
  return (
    <ActContext value={act}>
      {children}
      <div role="alert">
        {text && (
          <div key={text} className="club-notice">
            <p>
              {text} {table && <span className="note">{rulesOf(t, table)}</span>}
            </p>
            {table && (
              <Button kind="primary" onClick={() => act(() => goToTable(lobby, table))}>
                {t(wayTo(table))}
              </Button>
            )}
            <Button kind="quiet" icon="close" aria-label={t(m.dismiss)} onClick={() => setNotice(null)} />
          </div>
        )}
      </div>
    </ActContext>
  );
}
