import type { ReactNode } from 'react';
import { useLayoutEffect, useState } from 'react';
import type { LiveSeat } from '../../room/live-seat.ts';
import { printable } from '../../util/text.ts';
import type { Preferences } from '../play/preferences.ts';
import { Hosted } from './Hosted.tsx';
import { NamePrompt } from './NamePrompt.tsx';

interface Props {
  readonly seat: LiveSeat;
  readonly preferences: Preferences;
  /** Called once the guest has a name, or has chosen to have none. */
  onReady(): void;
}

/** All that a guest sees: a question if they have no name yet, the waiting room, and the table. */
export function Guest({ seat, preferences, onReady }: Props): ReactNode {
  const [asking, setAsking] = useState(() => {
    const [own] = seat.own;
    return seat.seenBy(null).seats[own].unnamed === true && seat.company?.presenceOf(own) === 'expected';
  });
  useLayoutEffect(() => (asking ? undefined : onReady()), [asking, onReady]);
  const { game, seats } = seat.seenBy(null);
  function take(name: string | undefined): boolean {
    const taken = name === undefined || seat.company?.rename(name) === true;
    setAsking(!taken);
    return taken;
  }
  return asking ? (
    <NamePrompt
      title={`Welcome to a match of ${game.name}`}
      usual={printable(seats[seat.own[0]].name)}
      take={take}
      keys={[
        ['enter', 'sit down'],
        ['ctrl-c', 'leave'],
      ]}
    />
  ) : (
    <Hosted seat={seat} preferences={preferences} />
  );
}
