import { createEndpoint, proxy, transfer } from 'comlink';
import { useEffect, useEffectEvent, useState } from 'react';
import type { RoomOwner } from '../../client/play/room-owner.ts';
import { LiveSeat } from '../../client/seat/live-seat.ts';
import { revived } from '../../core/tiles/parse-tile.ts';
import type { Numbered } from '../../room/feed.ts';
import type { SeatEvent, SeatSnapshot } from '../../room/seat-messages.ts';
import { startWorker } from '../worker/start-worker.ts';
import type { RoomNews } from '../worker/stored-room.ts';

interface Duties {
  /** Another tab has played on, so this room is of no more use. */
  onStale(): void;
  rematch(sameDeal: boolean): void;
}

interface OwnSitting {
  readonly seat: LiveSeat;
  readonly owner: RoomOwner;
}

async function sitDown(
  key: string,
  duties: Duties,
  signal: AbortSignal,
  fail: (error: unknown) => void,
): Promise<OwnSitting> {
  // The room and its search each have a worker, so that an undo never waits for a bot.
  const [room, search] = [startWorker(), startWorker()];
  for (const { stop, failed } of [room, search]) {
    signal.addEventListener('abort', stop);
    failed.catch(fail);
  }
  const unheard: Numbered<SeatSnapshot | SeatEvent>[] = [];
  let hear = (message: (typeof unheard)[number]): void => void unheard.push(message);
  let latest!: Exclude<RoomNews, 'stale'>;
  async function take(news: RoomNews): Promise<void> {
    if (news === 'stale') return duties.onStale();
    latest = news;
    hear(revived(news.message));
  }
  const searching = await search.work[createEndpoint]();
  const opened = await room.work.openRoom(key, transfer(searching, [searching]), proxy(take));
  document.addEventListener('visibilitychange', () => document.hidden || opened.checkStore(), { signal });
  const seat = new LiveSeat({
    snapshot: () => unheard.shift() as Numbered<SeatSnapshot>,
    send: async (command) => revived(await opened.send(command)),
    listen(listener) {
      hear = listener;
      unheard.splice(0).forEach(listener);
    },
  });
  const owner: RoomOwner = {
    // A save that fails pauses the room, which says why. The tips for a newcomer speak of keys, so they start off.
    saves: { trouble: null, notices: [] },
    coached: false,
    daily: latest.daily,
    dailyResult: () => latest.dailyResult,
    rematch: duties.rematch,
  };
  return { seat, owner };
}

/** The seat at a stored match, whose room runs for as long as the component is there. */
export function useOwnRoom(key: string, duties: Duties): { readonly sitting?: OwnSitting; readonly error?: unknown } {
  const [state, setState] = useState<{ sitting?: OwnSitting; error?: unknown }>({});
  const onStale = useEffectEvent(duties.onStale);
  const rematch = useEffectEvent(duties.rematch);
  useEffect(() => {
    const leaving = new AbortController();
    const fail = (error: unknown): void => setState({ error });
    sitDown(key, { onStale, rematch }, leaving.signal, fail).then((sitting) => setState({ sitting }), fail);
    return () => leaving.abort();
  }, [key]);
  return state;
}
