import type { ReactNode } from 'react';
import type { Sitting } from '../../client/play/sitting.ts';
import { useRoom } from '../multiplayer/use-room.ts';
import { WaitingRoom } from '../multiplayer/WaitingRoom.tsx';
import type { LookBack } from '../play/Play.tsx';
import { Play } from '../play/Play.tsx';

export interface WaitThenPlayProps extends Sitting {
  readonly lookBack: LookBack;
}

/** The waiting room, and then the table. */
export function WaitThenPlay(props: WaitThenPlayProps): ReactNode {
  const { seat } = props;
  const { multiplayer } = seat;
  useRoom(seat);
  return multiplayer && !multiplayer.company.started ? (
    <WaitingRoom seat={seat} multiplayer={multiplayer} />
  ) : (
    <Play {...props} />
  );
}
