import type { ReactNode } from 'react';
import { useLayoutEffect, useState } from 'react';
import type { HostedRoom } from '../../room/hosted-room.ts';
import { closeHosted } from '../../room/hosted-room.ts';
import { causeOf } from '../../util/errors.ts';
import { capitalised } from '../../util/text.ts';
import { alarm } from '../art/palette.ts';
import { wrapped } from '../art/picture.ts';
import { farewell } from '../narration/farewell.ts';
import type { Preferences } from '../play/preferences.ts';
import { useNavigation } from '../terminal/App.tsx';
import { Hosted } from './Hosted.tsx';
import { Pager } from './Pager.tsx';

interface Props {
  readonly preferences: Preferences;
  /** Opens the table for guests, unless it is open already. */
  open(): Promise<HostedRoom>;
}

function Opened({
  hosted,
  preferences,
}: {
  readonly hosted: HostedRoom;
  readonly preferences: Preferences;
}): ReactNode {
  const { terminal, onLeaving } = useNavigation();
  useLayoutEffect(
    () => onLeaving(() => farewell(hosted.room, terminal, preferences.hostFlags)),
    [hosted, terminal, preferences, onLeaving],
  );
  return <Hosted seat={hosted.seat} preferences={preferences} />;
}

/** A match that this terminal hosts, for as long as this screen lasts. */
export function HostedMatch({ preferences, open }: Props): ReactNode {
  const [state, setState] = useState<HostedRoom | string>('Opening the table…');

  useLayoutEffect(() => {
    const opening = open();
    opening.then(setState, (error: unknown) => setState(alarm(capitalised(causeOf(error)))));
    return () => void opening.then(closeHosted, () => {});
  }, [open]);

  return typeof state === 'string' ? (
    <Pager title="Hosting" text={(columns) => wrapped(state, columns)} />
  ) : (
    <Opened hosted={state} preferences={preferences} />
  );
}
