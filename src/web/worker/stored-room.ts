import { type ProxyMarked, proxy, wrap } from 'comlink';
import { type DailyInPlay, dailyInPlay } from '../../coach/daily/daily.ts';
import type { DailyResult } from '../../coach/daily/daily-result.ts';
import type { Tasks } from '../../coach/searcher/searcher.ts';
import type { Match } from '../../core/match/match.ts';
import { readRecordText } from '../../records/read-text.ts';
import type { Command, Numbered, Reply } from '../../room/feed.ts';
import { OwnRoom } from '../../room/own-room.ts';
import type { SeatCommands, SeatEvent, SeatSnapshot } from '../../room/seat-messages.ts';
import { openCoachStore } from '../store/coach-store.ts';
import { saveMatch, storedText } from '../store/matches.ts';
import { searcherIn } from './searcher-in.ts';

/** What the room tells its page: a message of its feed, or that another tab has played on, which is the last. */
export type RoomNews =
  | {
      readonly message: Numbered<SeatSnapshot | SeatEvent>;
      readonly daily: DailyInPlay | null;
      readonly dailyResult: DailyResult | null;
    }
  | 'stale';

interface RoomInWorker {
  send(command: Command<SeatCommands>): Promise<Reply>;
  checkStore(): Promise<void>;
}

/** Opens a stored match, and tells its snapshot first. Its bots think in the worker at the far end of `searching`. */
export async function openRoom(
  key: string,
  searching: MessagePort,
  tell: (news: RoomNews) => Promise<void>,
): Promise<RoomInWorker & ProxyMarked> {
  const { search } = wrap<{ search(name: keyof Tasks, task: unknown): unknown }>(searching);
  const store = await openCoachStore('daily');
  let text = await storedText(key);
  let told = Promise.resolve();

  async function save(draft: Match): Promise<void> {
    const saved = await saveMatch(key, draft, text);
    // The page opens the match afresh, so this room shows nothing more.
    if (saved === null) return tell('stale').then(() => new Promise(() => {}));
    text = saved;
    store.records.set(key, text);
  }

  const own = new OwnRoom(readRecordText(text).match, { save }, { store, searcher: searcherIn(search) });
  const feed = own.feed();
  function pass(message: Numbered<SeatSnapshot | SeatEvent>): void {
    told = tell({ message, daily: dailyInPlay(own.room.match), dailyResult: own.dailyResult() });
  }
  pass(feed.snapshot());
  feed.listen(pass);
  await told;
  return proxy({
    // Replies and news go by different ports, and a reply must not overtake what its command brought.
    send: (command) => feed.send(command).finally(() => told),
    async checkStore() {
      const stored = await storedText(key).catch(() => text);
      if (!own.room.saving && stored !== text) await tell('stale');
    },
  } satisfies RoomInWorker);
}
