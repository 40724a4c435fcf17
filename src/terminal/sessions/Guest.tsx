import type { ReactNode } from 'react';
import { useLayoutEffect, useState } from 'react';
import { m as guest } from '../../client/play/guest.en.ts';
import { needsName } from '../../client/play/guest.ts';
import { m as placeholders } from '../../core/match/messages.en.ts';
import { useNavigation } from '../tty/App.tsx';
import { NamePrompt } from '../widgets/NamePrompt.tsx';
import { m } from './messages.en.ts';
import type { WaitThenPlayProps } from './WaitThenPlay.tsx';
import { WaitThenPlay } from './WaitThenPlay.tsx';

/** All that a guest sees: a question if they have no name yet, the waiting room, and the table. */
export function Guest(hosted: WaitThenPlayProps): ReactNode {
  const { seat } = hosted;
  const { t } = useNavigation();
  const [asking, setAsking] = useState(() => needsName(seat));
  useLayoutEffect(() => (asking ? undefined : seat.multiplayer?.arrive()), [asking, seat]);
  const { game } = seat.publicView;
  async function take(name: string | undefined): Promise<boolean> {
    const taken = name === undefined || (await seat.multiplayer?.rename(name)) === true;
    setAsking(!taken);
    return taken;
  }
  return asking ? (
    <NamePrompt
      title={t(guest.welcome({ game: game.name }))}
      note={t(guest.withNoName({ name: placeholders.guest({ number: seat.own[0] + 1 }) }))}
      take={take}
      keys={[
        ['enter', m.sitDown],
        ['ctrl-c', m.leave],
      ]}
    />
  ) : (
    <WaitThenPlay {...hosted} />
  );
}
