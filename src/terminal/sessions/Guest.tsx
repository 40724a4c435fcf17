import type { ReactNode } from 'react';
import { useLayoutEffect, useState } from 'react';
import { printable } from '../../core/util/text.ts';
import { NamePrompt } from '../widgets/NamePrompt.tsx';
import type { WaitThenPlayProps } from './WaitThenPlay.tsx';
import { WaitThenPlay } from './WaitThenPlay.tsx';

/** All that a guest sees: a question if they have no name yet, the waiting room, and the table. */
export function Guest(hosted: WaitThenPlayProps): ReactNode {
  const { seat } = hosted;
  const [asking, setAsking] = useState(() => {
    const [own] = seat.own;
    return seat.publicView.seats[own].unnamed === true && seat.multiplayer?.presenceOf(own) === 'expected';
  });
  useLayoutEffect(() => (asking ? undefined : seat.multiplayer?.arrive()), [asking, seat]);
  const { game, seats } = seat.publicView;
  async function take(name: string | undefined): Promise<boolean> {
    const taken = name === undefined || (await seat.multiplayer?.rename(name)) === true;
    setAsking(!taken);
    return taken;
  }
  return asking ? (
    <NamePrompt
      title={`Welcome to a match of ${game.name}`}
      note={`With none, you are ${printable(seats[seat.own[0]].name)}.`}
      take={take}
      keys={[
        ['enter', 'sit down'],
        ['ctrl-c', 'leave'],
      ]}
    />
  ) : (
    <WaitThenPlay {...hosted} />
  );
}
