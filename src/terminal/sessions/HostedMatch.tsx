import type { ReactNode } from 'react';
import { useLayoutEffect, useState } from 'react';
import type { Preferences } from '../../client/play/preferences.ts';
import { causeOf } from '../../core/util/errors.ts';
import { capitalised } from '../../core/util/text.ts';
import type { HostedRoom } from '../../node/hosted-room.ts';
import { closeHosted } from '../../node/hosted-room.ts';
import { alarm } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { Pager } from '../widgets/Pager.tsx';
import { farewell, howToGoBack } from './farewell.ts';
import { lookBackIn } from './look-back.tsx';
import { m } from './messages.en.ts';
import { WaitThenPlay } from './WaitThenPlay.tsx';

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
  const { terminal, onLeaving, canGoBack } = useNavigation();
  // Later, a page over the table can be gone back from too.
  const [cameFromMenu] = useState(canGoBack);
  const { local, seat, flags } = hosted;
  useLayoutEffect(
    () =>
      onLeaving(() => [...farewell(local, terminal, flags), ...(cameFromMenu ? howToGoBack(terminal.t, local) : [])]),
    [cameFromMenu, local, flags, terminal, onLeaving],
  );
  return (
    <WaitThenPlay seat={seat} preferences={preferences} owner={local} lookBack={lookBackIn(local.room, seat.own)} />
  );
}

/** A match that this terminal hosts, for as long as this screen lasts. */
export function HostedMatch({ preferences, open }: Props): ReactNode {
  const { t } = useNavigation();
  const [state, setState] = useState<HostedRoom | string>(() => t(m.opening));

  useLayoutEffect(() => {
    const opening = open();
    opening.then(setState, (error: unknown) => setState(alarm(capitalised(t(causeOf(error))))));
    return () => void opening.then(closeHosted, () => {});
  }, [open, t]);

  return typeof state === 'string' ? (
    <Pager title={t(m.hosting)} text={(columns) => wrapped(state, columns)} />
  ) : (
    <Opened hosted={state} preferences={preferences} />
  );
}
