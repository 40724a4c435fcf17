import type { ReactNode } from 'react';
import type { LookBack } from '../live-match/Play.tsx';
import { Play } from '../live-match/Play.tsx';
import type { Sitting } from '../live-match/sitting.ts';
import { useRoom } from '../multiplayer/use-room.ts';
import { WaitingRoom } from '../multiplayer/WaitingRoom.tsx';

export interface WaitThenPlayProps extends Sitting {
  readonly lookBack: LookBack;
}

/** The waiting room, and then the table. */
export function WaitThenPlay(props: WaitThenPlayProps): ReactNode {
  const { seat } = props;
  const { multiplayer } = seat;
  useRoom(seat);
  return multiplayer && !multiplayer.started ? (
    <WaitingRoom seat={seat} multiplayer={multiplayer} />
  ) : (
    <Play {...props} />
  );
}
