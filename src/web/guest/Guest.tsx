import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { needsName } from '../../client/play/guest.ts';
import { LiveSeat } from '../../client/seat/live-seat.ts';
import type { SeatFeed } from '../../room/seat-messages.ts';
import { useLanguage } from '../language.ts';
import { LookBack } from '../look-back/LookBack.tsx';
import { leaveFor, open, useRoute } from '../routes.ts';
import { type Command, TablePage } from '../table/TablePage.tsx';
import { useRedrawOn } from '../widgets/use-redraw.ts';
import { AskName } from './AskName.tsx';
import { m } from './messages.en.ts';
import { WaitingRoom } from './WaitingRoom.tsx';

/** All that a guest sees: a question if they have no name yet, the waiting room, the table, and a look back at the match. */
export function Guest({ feed, onLeave }: { readonly feed: SeatFeed; onLeave(): void }): ReactNode {
  const t = useLanguage();
  const [seat] = useState(() => new LiveSeat(feed));
  const [isAsking, setAsking] = useState(() => needsName(seat));
  const record = useCallback(() => seat.record(), [seat]);
  const { multiplayer, publicView: seen, own } = seat;
  const [screen] = useRoute();
  const lookBack = seen.over && (screen === 'replay' || screen === 'review') ? screen : null;
  useRedrawOn(seat);
  useEffect(() => (isAsking ? undefined : seat.multiplayer?.arrive()), [isAsking, seat]);
  // A rematch ends a look back, and the table's own address takes the place of one that leads nowhere.
  useEffect(() => (screen && !lookBack ? leaveFor() : undefined), [screen, lookBack]);

  if (isAsking) return <AskName seat={seat} onDone={() => setAsking(false)} />;
  if (lookBack) return <LookBack kind={lookBack} record={record} seat={own[0]} onBack={() => leaveFor()} />;
  if (multiplayer && !multiplayer.company.started) return <WaitingRoom {...{ seat, multiplayer, onLeave }} />;
  const review: Command = { label: t(m.review), key: 'v', run: () => open('review') };
  const replay: Command = { label: t(m.replay), key: 'r', run: () => open('replay') };
  return (
    <TablePage
      seat={seat}
      leaving={t(m.aboutLeaving)}
      afterMatch={seen.game.pureLuck ? [replay] : [review, replay]}
      onLeave={onLeave}
    />
  );
}
