import { type ReactNode, useCallback, useEffect } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { Trouble } from '../widgets/Screen.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { useAnswer, useAttempts } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';
import { type LobbyProps, useFromLobby } from './use-lobby.ts';

interface GiveUpProps extends LobbyProps {
  readonly id: number;
  onClose(): void;
  onCalledOff?(): void;
}

/** Asks before a match is resigned or called off. */
export function GiveUp({ lobby, id, onClose, onCalledOff }: GiveUpProps): ReactNode {
  const t = useLanguage();
  const table = useFromLobby(lobby, () => lobby.table(id));
  const mayAbort = useAnswer(useCallback(() => lobby.ask('may-abort', { id }), [lobby, id]));
  const { trouble, attempt } = useAttempts();
  // The match may end by itself, or by another's doing, while the question is on show.
  useEffect(() => {
    if (!table) onClose();
  }, [table, onClose]);
  // The sheet waits for the answer, which would otherwise move its buttons.
  if (!table || (mayAbort.value === undefined && !mayAbort.trouble)) return null;

  const resign = (): void => attempt(() => lobby.ask('resign', { id }).then(onClose));
  const callOff = (): void => attempt(() => lobby.ask('abort', { id }).then(() => onCalledOff?.()));
  return (
    <Sheet title={t(club.askGiveUp({ id }))} onClose={onClose}>
      {table.hasBegun && <p>{t(m.aboutResigning({ rated: table.rated }))}</p>}
      {mayAbort.value && <p>{t(m.aboutCallingOff)}</p>}
      <Trouble>{trouble || mayAbort.trouble}</Trouble>
      <div className="buttons">
        {table.hasBegun && (
          <Button kind="danger" onClick={resign}>
            {t(m.resign)}
          </Button>
        )}
        {mayAbort.value && (
          <Button kind={table.hasBegun ? 'plain' : 'danger'} onClick={callOff}>
            {t(m.callOff)}
          </Button>
        )}
      </div>
      <Button onClick={onClose}>{t(m.keepPlaying)}</Button>
    </Sheet>
  );
}
